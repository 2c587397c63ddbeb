<template>
  <div>
    <el-table id="tall" :data="rows" height="220" border show-summary style="width: 600px" @header-dragend="(...all) => $log('drag', all[0], all[1])">
      <el-table-column type="selection" />
      <el-table-column prop="name" label="Name" width="120" fixed />
      <el-table-column label="Address">
        <el-table-column prop="city" label="City" width="250" />
        <el-table-column prop="code" label="Code" width="250" />
      </el-table-column>
      <el-table-column label="Act" width="90" fixed="right"><button>Static</button></el-table-column>
    </el-table>
    <el-table id="limited" :data="rows" :max-height="200" size="mini" :style="{ width }">
      <el-table-column prop="name" label="Name" min-width="300" />
      <el-table-column prop="city" label="City" min-width="200" />
      <el-table-column fixed="right" width="100">
        <template #default="{ $index }"><button class="drop" @click="rows.splice($index, 3)">{{ rows[$index].code }}</button></template>
      </el-table-column>
      <p slot="append">The end</p>
    </el-table>
    <el-table :data="rows.slice(0, 2)" :fit="false" :show-header="false">
      <el-table-column prop="name" fixed="left" />
      <el-table-column prop="city" />
    </el-table>
    <button id="widen" @click="width = '901px'">Widen</button>
    <button id="empty" @click="rows = []">Empty</button>
  </div>
</template>

<script>
export default {
  data: () => ({
    width: '500px',
    rows: Array.from({ length: 6 }, (_, code) => ({ code, name: `Name ${code}`, city: `City ${code}` })),
  }),
}
</script>

<steps>
hover #tall .el-table__fixed .el-table__row >> nth=0
scroll #tall .el-table__body-wrapper => 60,40
scroll #tall .el-table__body-wrapper => 600,400
click #tall .el-table__fixed th .el-checkbox
scroll #limited .el-table__body-wrapper => 30,10
click #widen
click #limited .el-table__fixed-right .drop >> nth=1
click #empty
</steps>
