<template>
  <el-table :data="rows" show-summary border>
    <el-table-column prop="name" label="Name" />
    <el-table-column label="Stock">
      <el-table-column prop="here" label="Here" />
      <el-table-column prop="away" label="Away" />
    </el-table-column>
  </el-table>
</template>

<script>
export default {
  data: () => ({ rows: [{ name: 'Salt', here: 2, away: 5 }] }),
}
</script>
