<template>
  <div>
    <el-color-picker id="first" v-model="colour" :predefine="['#409EFF', '#ff4500']" popper-class="own" @change="$log('change', $event)" @active-change="$log('active', $event)" />
    <el-color-picker id="second" v-model="clear" show-alpha size="mini" :predefine="['rgba(0, 0, 255, 0.5)']" @change="$log('alpha', $event)" />
    <el-color-picker disabled />
  </div>
</template>

<script>
export default { data: () => ({ colour: '#1890ff', clear: 'rgba(200, 30, 30, 0.6)' }) }
</script>

<steps>
click #first
click .el-color-svpanel
click .el-color-hue-slider__bar
click .el-color-dropdown__btn
click #first
click .el-color-predefine__color-selector >> nth=1
fill .el-color-dropdown input => #0f0
press Enter
fill .el-color-dropdown input => no colour
click .el-color-dropdown__btn
click #first
click .el-color-dropdown__link-btn
click #second
click .el-color-alpha-slider__bar
click #first
</steps>
