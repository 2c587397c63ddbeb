<template>
  <table>
    <thead>
      <tr>
        <th v-for="column in columns" :key="column.key" @click="$emit('update:sort', column.key)">{{ column.label }}{{ sort === column.key ? " ↓" : "" }}</th>
      </tr>
    </thead>
    <tbody v-if="sorted.length">
      <tr v-for="row in sorted" :key="row.id" @click="$emit('row-click', row)">
        <td v-for="{ key } in columns" :key="key"><slot :name="`cell-${key}`" v-bind="{ row, value: row[key] }">{{ row[key] }}</slot></td>
      </tr>
    </tbody>
    <caption v-else><slot name="empty">No rows</slot></caption>
  </table>
</template>

<script lang="ts">
import { computed, defineComponent, toRefs, type PropType } from "vue";
import type { Column } from "~/types";

type Row = Record<string, any>;

export default defineComponent({
  name: "UiTable",
  props: {
    rows: { type: Array as PropType<Row[]>, default: () => [] },
    columns: { type: Array as PropType<Column<Row>[]>, required: true },
    sort: { type: String, default: "id" },
  },
  setup(props) {
    const { rows, sort } = toRefs(props);
    const sorted = computed(() => [...rows.value].sort((a, b) => String(a[sort.value]).localeCompare(b[sort.value], "en", { numeric: true })));
    return { sorted };
  },
});
</script>
