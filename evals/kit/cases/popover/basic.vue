<template>
  <div style="padding: 150px">
    <el-popover
      ref="help"
      v-model="open"
      title="Help"
      width="220"
      @show="$log('show')"
      @hide="$log('hide')"
      @after-enter="$log('entered')"
      @after-leave="$log('left')"
    >
      <p>Some words, enough of them to wrap in the popover.</p>
      <button id="done" @click="open = false">Done</button>
      <button id="close" @click="$refs.help.doClose()">Close</button>
      <el-button id="click" slot="reference">Click</el-button>
    </el-popover>
    <el-popover trigger="hover" placement="top-start" content="Plain" popper-class="plain">
      <template #reference><span id="hover">Hover</span></template>
    </el-popover>
    <el-popover trigger="focus" placement="right" content="Typing">
      <el-input id="field" slot="reference" value="" style="width: 100px" />
    </el-popover>
    <el-popover disabled content="Never"><button id="never" slot="reference">Off</button></el-popover>
    <p id="away" style="margin-top: 250px">{{ open }}</p>
  </div>
</template>

<script>
export default { data: () => ({ open: false }) }
</script>

<steps>
click #click
click #done
click #click
press Escape
press Enter
click #close
click #click
click #away
hover #hover
hover .plain
click #field
click #never
</steps>
