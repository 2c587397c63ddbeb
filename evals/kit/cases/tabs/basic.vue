<template>
  <div>
    <el-tabs v-model="tab" :before-leave="mayLeave" @tab-click="$log('click', $event.name, $event.label, $event.index)">
      <el-tab-pane label="Shop" name="shop">Shop pane</el-tab-pane>
      <el-tab-pane v-if="extra" label="Extra" name="extra">Extra pane</el-tab-pane>
      <el-tab-pane name="mail" lazy>
        <span slot="label"><i class="el-icon-message" /> Mail {{ count }}</span>
        <button id="count" @click="count *= 100">Count</button>
      </el-tab-pane>
      <el-tab-pane label="Barred" name="barred" />
      <el-tab-pane label="Off" name="off" disabled />
    </el-tabs>
    <el-tabs type="border-card" stretch>
      <el-tab-pane label="First">One</el-tab-pane>
      <el-tab-pane label="Second">Two</el-tab-pane>
    </el-tabs>
    <el-tabs v-for="side in ['left', 'right', 'bottom']" :key="side" :class="side" :tab-position="side" style="height: 100px">
      <el-tab-pane v-for="number in 3" :key="number" :label="'Tab ' + number">Pane {{ number }}</el-tab-pane>
    </el-tabs>
    <button id="extra" @click="extra = !extra">{{ tab }}</button>
  </div>
</template>

<script>
export default {
  data: () => ({ tab: 'shop', extra: false, count: 1 }),
  methods: {
    mayLeave(name, old) {
      this.$log('leave', name, old)
      return name === 'barred' ? false : Promise.resolve()
    },
  },
}
</script>

<steps>
click #tab-mail
click #count
click #extra
click #tab-barred
click #tab-off
click #tab-extra
press ArrowLeft
click text=Second
click .left #tab-1
press ArrowDown
click .bottom #tab-2
</steps>
