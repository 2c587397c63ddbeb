<template>
  <div>
    <el-button id="ask" @click="$confirm('Sure?').catch(() => {})">Ask</el-button>
    <el-table :data="rows" :show-header="false" :row-style="{ height: '700px' }" @cell-mouse-enter="entered++">
      <el-table-column prop="name" />
    </el-table>
    <p>Entered {{ entered > 0 }}</p>
  </div>
</template>

<script>
export default { data: () => ({ rows: [{ name: 'Ketch' }], entered: 0 }) }
</script>

<steps>
click #ask
click .el-message-box__headerbtn
</steps>
