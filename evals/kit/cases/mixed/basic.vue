<template>
  <div>
    <el-button id="open" @click="shown = true">Open</el-button>
    <el-dialog title="Kit" :visible.sync="shown">
      <el-cascader v-model="place" :options="places" @change="$message(place.join(' > '))" />
      <el-carousel height="60px" :autoplay="false">
        <el-carousel-item><el-tag closable @close="$log('close')">Inside</el-tag></el-carousel-item>
      </el-carousel>
    </el-dialog>
  </div>
</template>

<script>
export default {
  data: () => ({
    shown: false,
    place: [],
    places: [{ value: 'north', label: 'North', children: [{ value: 'pier', label: 'Pier' }] }],
  }),
}
</script>

<steps>
options {"size": "mini"}
click #open
click .el-tag__close
click .el-cascader
click text=North
click text=Pier
</steps>
