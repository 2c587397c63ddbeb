<template>
  <div style="height: 2000px">
    <div class="pane" style="height: 300px; overflow: auto">
      <p v-for="line in 40" :key="line">Line {{ line }}</p>
    </div>
    <el-backtop class="page" @click="$log('click', $event)" />
    <el-backtop target=".pane" :visibility-height="50" :bottom="100" :right="60">Up</el-backtop>
  </div>
</template>

<steps>
scroll .pane => 0,100
click text=Up
wait 600
scroll html => 0,500
click .page
wait 600
</steps>
