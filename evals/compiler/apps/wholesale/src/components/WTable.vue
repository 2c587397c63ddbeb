<template>
  <table>
    <thead>
      <tr>
        <th v-if="selection"><input type="checkbox" v-model="all" :indeterminate.prop="selection.length > 0 && !all"></th>
        <th v-for="col in columns" :key="col.key" @click="sortBy(col.key)">
          {{ col.title || col.key | capitalize }}
          <template v-if="sort === col.key">{{ direction > 0 ? '▲' : '▼' }}</template>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in sorted" :key="row.id" @click="$emit('row-click', row)">
        <td v-if="selection" @click.stop><input type="checkbox" v-model="picked" :value="row.id"></td>
        <td v-for="col in columns" :key="col.key">
          <cell v-if="col.render" :render="col.render" :row="row" />
          <slot v-else :name="col.key" :row="row" :index="index">{{ format(col, row) }}</slot>
        </td>
      </tr>
      <tr v-if="!rows.length"><td :colspan="columns.length"><slot name="empty">No records</slot></td></tr>
    </tbody>
  </table>
</template>

<script>
const Cell = { functional: true, props: ['render', 'row'], render: (h, { props }) => props.render(h, props.row) }

export default {
  components: { Cell },
  props: { rows: Array, columns: Array, selection: Array },
  data: () => ({ sort: null, direction: 1 }),
  computed: {
    sorted ({ rows, sort, direction }) {
      return sort ? [...rows].sort((a, b) => ((a[sort] > b[sort]) - (a[sort] < b[sort])) * direction) : rows
    },
    picked: {
      get () { return this.selection },
      set (ids) { this.$emit('update:selection', ids) }
    },
    all: {
      get () { return this.rows.length > 0 && this.rows.every(r => this.selection.includes(r.id)) },
      set (on) { this.picked = on ? this.rows.map(r => r.id) : [] }
    }
  },
  methods: {
    sortBy (key) {
      this.direction = this.sort === key ? -this.direction : 1
      this.sort = key
    },
    format (col, row) { return col.filter ? this.$options.filters[col.filter](row[col.key]) : row[col.key] }
  }
}
</script>
