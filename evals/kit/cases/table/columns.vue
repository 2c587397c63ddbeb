<template>
  <div>
    <el-table :data="rows" :span-method="span" :summary-method="({ columns }) => columns.map((each) => each.label)" show-summary>
      <el-table-column prop="name" :label="title" />
      <el-table-column v-if="showsAge" key="age" prop="age" label="Age" width="90" />
      <el-table-column v-for="fruit in fruits" :key="fruit" :label="fruit">
        <template slot-scope="scope">{{ scope.row[fruit] }} {{ scope.column.label }}</template>
      </el-table-column>
      <tags-column />
    </el-table>
    <el-table :data="null" empty-text="Nothing here"><el-table-column label="Plain" :render-header="header" /></el-table>
    <el-table :data="[]"><el-table-column label="Slot" /><b slot="empty">Own words</b></el-table>
    <button id="age" @click="showsAge = !showsAge">Age</button>
    <button id="fruit" @click="fruits.unshift('pear')">Fruit</button>
    <button id="title" @click="title = 'Who'">Title</button>
    <button id="push" @click="rows.push({ name: 'New', tags: [] }), $set(rows[0], 'pear', 5)">Push</button>
  </div>
</template>

<script>
const TagsColumn = { render: (h) => h('el-table-column', { props: { prop: 'tags', label: 'Tags', minWidth: 33 } }) }

export default {
  components: { TagsColumn },
  data: () => ({
    title: 'Name',
    showsAge: false,
    fruits: ['apple'],
    rows: [
      { name: 'Mina', age: 31, apple: 1, tags: ['a', 'b'] },
      { name: 'Tom', age: 0, apple: 2, tags: [] },
      { name: 'Ines', age: 45, apple: 3, tags: [1] },
    ],
  }),
  methods: {
    span({ rowIndex, columnIndex }) {
      if (columnIndex === 0 && rowIndex < 2) return rowIndex ? [0, 0] : { rowspan: 2, colspan: 1 }
    },
    header: (h, { column }) => h('u', column.label),
  },
}
</script>

<steps>
click #age
click #fruit
click #title
click #push
click #age
</steps>
