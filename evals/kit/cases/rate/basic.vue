<template>
  <div>
    <el-rate v-model="stars" class="stars" show-text :colors="['#99A9BF', '#F7BA2A', '#FF9900']" @change="$log('stars', $event)" />
    <el-rate v-model="halves" class="halves" allow-half :max="3" :low-threshold="1" :high-threshold="3" :icon-classes="['el-icon-sunny', 'el-icon-moon', 'el-icon-bell']" @change="$log('halves', $event)" />
    <el-rate class="fixed" :value="3.4" disabled show-score score-template="{value} of 5" :colors="{ 2: 'red', 4: { value: 'green', excluded: true }, 5: 'blue' }" />
    {{ halves }}
  </div>
</template>

<script>
export default { data: () => ({ stars: 2, halves: null }) }
</script>

<steps>
hover .stars .el-rate__item >> nth=2
click .stars .el-rate__item >> nth=4
press ArrowUp
press ArrowLeft
click .halves .el-rate__item >> nth=1
press ArrowRight
click .fixed .el-rate__item
</steps>
