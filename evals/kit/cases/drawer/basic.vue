<template>
  <div>
    <button id="open" @click="shown = true">Open</button>
    <button id="top" @click="top = true">Top</button>
    <el-drawer ref="drawer" title="Title" :visible.sync="shown" custom-class="own" @open="$log('open')" @opened="$log('opened')" @close="$log('close')" @closed="$log('closed')">
      <button id="done" @click="$refs.drawer.closeDrawer()">Done</button>
    </el-drawer>
    <el-drawer :visible.sync="top" direction="ttb" :size="120" :with-header="false" append-to-body destroy-on-close><input /></el-drawer>
  </div>
</template>

<script>
export default { data: () => ({ shown: false, top: false }) }
</script>

<steps>
click #open
click #done
click #open
click #open
click #top
press Escape
</steps>
