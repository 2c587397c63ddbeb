<template>
  <table class="grid" cellspacing="0">
    <thead>
      <tr>
        <th v-if="selectable"><input type="checkbox" class="all" v-model="allChecked" :indeterminate.prop="partly"></th>
        <th v-for="col in columns" :key="col.key" :width="col.width" @click="col.sortable && sortBy(col.key)">
          {{ col.title }}
          <span v-if="sort.key === col.key">{{ sort.dir > 0 ? '▲' : '▼' }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in sorted" :key="row.id" :class="rowClass(row, index)">
        <td v-if="selectable"><input type="checkbox" :value="row" v-model="checked"></td>
        <td v-for="col in columns" :key="col.key">
          <cell v-if="col.render" :render="col.render" :row="row" />
          <slot v-else :name="col.key" :row="row" :$index="index">{{ row[col.key] }}</slot>
        </td>
      </tr>
      <tr v-if="!data.length"><td :colspan="columns.length + +selectable" class="muted">Nothing found</td></tr>
    </tbody>
  </table>
</template>

<script>
import Cell from './cell';

export default {
  name: 'DataTable',
  components: { Cell },
  props: {
    data: { type: Array, required: true },
    columns: Array,
    selectable: Boolean,
    rowClass: { type: Function, default: (row, index) => (index % 2 ? 'odd' : '') }
  },
  data() {
    return { checked: [], sort: { key: '', dir: 1 } };
  },
  computed: {
    sorted() {
      const { key, dir } = this.sort;
      return key ? [...this.data].sort((a, b) => (a[key] > b[key] ? dir : -dir)) : this.data;
    },
    partly() {
      return this.checked.length > 0 && !this.allChecked;
    },
    allChecked: {
      get() {
        return this.data.length > 0 && this.checked.length === this.data.length;
      },
      set(on) {
        this.checked = on ? this.data.slice() : [];
      }
    }
  },
  watch: {
    data() {
      this.checked = [];
    },
    checked(rows) {
      this.$emit('selection-change', rows);
    }
  },
  methods: {
    sortBy(key) {
      this.sort = { key, dir: this.sort.key === key ? -this.sort.dir : 1 };
    }
  }
};
</script>

<style lang="scss" scoped>
.grid {
  width: 100%;
  background: #fff;
  th, td { padding: 4px 8px; text-align: left; border-bottom: 1px solid #e5e5e5; }
  .odd { background: #fafafa; }
}
</style>
