<template>
  <div>
    <el-pagination
      id="full"
      background
      layout="total, sizes, prev, pager, next, jumper"
      :current-page.sync="page"
      :page-size.sync="size"
      :page-sizes="[10, 50]"
      :total="total"
      @current-change="$log('current', $event, page)"
      @size-change="$log('size', $event)"
      @prev-click="$log('prev', $event)"
      @next-click="$log('next', $event)"
    />
    <el-pagination small disabled :total="30" prev-text="Back" next-text="On" />
    <el-pagination id="plain" :page-count="9" :pager-count="5" layout="pager, ->, slot"><b>Own</b></el-pagination>
    <el-pagination hide-on-single-page :total="total" :page-size="20" layout="pager" />
    <button id="shrink" @click="total = 7">{{ page }} {{ size }}</button>
  </div>
</template>

<script>
export default { data: () => ({ page: 2, size: 10, total: 400 }) }
</script>

<steps>
click #full .btn-next
click #full .btn-prev
hover #full .btn-quicknext
click #full .btn-quicknext
click #full .number >> text=40
click #full .btn-quickprev
fill #full .el-pagination__editor input => 99
press Enter
click #full .el-select
click text=50/page
click #plain .number >> text=4
click #shrink
</steps>
