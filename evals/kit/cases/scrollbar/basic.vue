<template>
  <div>
    <el-scrollbar id="both" ref="bar" style="height: 150px; width: 300px" wrap-class="frame" view-style="padding: 4px">
      <p v-for="line in lines" :key="line" style="width: 500px">Line {{ line }}</p>
    </el-scrollbar>
    <el-scrollbar native tag="ul" :wrap-style="[{ maxHeight: '40px' }]" view-class="list">
      <li v-for="line in 4" :key="line">Item</li>
    </el-scrollbar>
    <button id="more" @click="lines += 10">More</button>
    <button id="read" @click="$log('top', $refs.bar.$refs.wrap.scrollTop, $refs.bar.wrap.scrollLeft)">Read</button>
  </div>
</template>

<script>
export default { data: () => ({ lines: 10 }) }
</script>

<steps>
hover #both
scroll .frame => 40,60
drag #both .is-vertical .el-scrollbar__thumb => 0,30
click #read
click #more
hover #both
click #both .is-vertical
click #read
</steps>
