<template>
  <div>
    <el-carousel id="plain" ref="plain" height="120px" :autoplay="false" :initial-index="1" @change="(...all) => $log('change', all)">
      <el-carousel-item v-for="color in colors" :key="color" :name="color" :style="{ background: color }">{{ color }}</el-carousel-item>
    </el-carousel>
    <el-carousel id="cards" type="card" height="120px" :autoplay="false" trigger="click" arrow="always">
      <el-carousel-item v-for="color in colors" :key="color" :label="color" :style="{ background: color }" />
    </el-carousel>
    <el-carousel direction="vertical" height="80px" :autoplay="plays" :interval="2000" :loop="false">
      <el-carousel-item v-for="color in colors" :key="color" :style="{ background: color }">{{ color }}</el-carousel-item>
    </el-carousel>
    <button id="named" @click="$refs.plain.setActiveItem('pink')">Named</button>
    <button id="play" @click="plays = true">Play</button>
  </div>
</template>

<script>
export default { data: () => ({ plays: false, colors: ['tan', 'gold', 'teal', 'pink', 'plum'] }) }
</script>

<steps>
hover #plain
click #plain .el-carousel__arrow--left
click #plain .el-carousel__arrow--left
hover #plain .el-carousel__indicator >> nth=2
click #named
click #cards .el-carousel__arrow--right
click #cards .el-carousel__indicator >> nth=4
click #play
wait 2500
</steps>
