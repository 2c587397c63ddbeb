<template>
  <div>
    <el-table v-loading="loading" :data="rows" border>
      <el-table-column prop="name" label="Name" />
    </el-table>
    <button id="rows" @click="rows = [{ name: 'Mina' }]">Rows</button>
    <button id="toggle" @click="loading = !loading">Toggle</button>
  </div>
</template>

<script>
export default { data: () => ({ loading: false, rows: null }) }
</script>

<steps>
click #toggle
click #rows
click #toggle
click #toggle
</steps>
