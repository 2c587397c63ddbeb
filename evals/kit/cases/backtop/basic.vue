<template>
  <div style="height: 2000px">
    <div class="pane" style="height: 300px; overflow: auto">
      <p v-for="line in 40" :key="line">Line {{ line }}</p>
    </div>
    <el-backtop />
    <!-- This one stays at the top: the moment that it would go depends on the browser's real frames. -->
    <el-backtop target=".pane" :visibility-height="0" :bottom="100" :right="60" @click="$log('click', $event)">
      Up
    </el-backtop>
  </div>
</template>

<steps>
scroll .pane => 0,100
click text=Up
scroll html => 0,500
wait 400
scroll html => 0,100
</steps>
