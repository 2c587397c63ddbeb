<template>
  <div>
    <div class="grid">
      <el-tooltip v-for="side in sides" :key="side" :value="shown" manual :placement="side" :content="side">
        <button>Anchor</button>
      </el-tooltip>
    </div>
    <el-tooltip v-for="side in ['top', 'right']" :key="side" :value="shown" manual :placement="side" content="Flipped">
      <button style="position: fixed; top: 2px" :style="{ right: side === 'top' ? '300px' : '3px' }">Fixed</button>
    </el-tooltip>
    <div id="pane" style="height: 80px; overflow: auto">
      <el-tooltip :value="shown" manual placement="right" content="Scrolls"><button>Inside</button></el-tooltip>
      <div style="height: 300px" />
    </div>
    <button id="show" @click="shown = !shown">Show</button>
    <div style="height: 900px" />
  </div>
</template>

<script>
export default {
  data: () => ({
    shown: false,
    sides: ['top', 'right', 'bottom', 'left'].flatMap((side) => [side, `${side}-start`, `${side}-end`]),
  }),
}
</script>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(3, 91.3px);
  gap: 60px 170px;
  padding: 90px 130px 30px;
}
.grid button {
  height: 47px;
}
</style>

<steps>
click #show
scroll #pane => 0,30
scroll html => 0,70
click #show
click #show
</steps>
