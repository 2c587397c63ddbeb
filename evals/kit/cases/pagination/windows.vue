<template>
  <div style="columns: 3">
    <template v-for="[count, room] in sizes">
      <el-pagination
        v-for="page in count"
        :key="[count, room, page].join()"
        small
        layout="pager"
        :page-count="count"
        :pager-count="room"
        :current-page="page"
      />
    </template>
  </div>
</template>

<script>
export default { data: () => ({ sizes: [[1, 7], [2, 7], [7, 7], [8, 7], [9, 7], [12, 7], [6, 5], [8, 5], [13, 9]] }) }
</script>

<steps>
click .btn-quicknext
</steps>
