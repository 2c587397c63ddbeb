<script setup lang="ts">
import { computed, ref } from "vue";
import { useRoute, useRouter } from "vue-router/composables";
import { client } from "~/services/client";
import { Status, type Column, type Shipment } from "~/types";
import { Badge } from "~/ui/Badge";
import UiTable from "~/ui/UiTable.vue";
import { useAsync } from "~/use";

const route = useRoute();
const router = useRouter();
const { data } = useAsync(() => client.list());
const sort = ref<keyof Shipment>("id");
const search = ref("");
const status = computed<string>({
  get: () => (route.query.status as string) ?? "",
  set: (value) => void router.push({ query: value ? { status: value } : {} }),
});
const columns: Column<Shipment>[] = [
  { key: "id", label: "No." },
  { key: "from", label: "Route" },
  { key: "weight", label: "Weight" },
  { key: "status", label: "Status" },
];
const rows = computed(() => data.value?.filter((each) => each.status.includes(status.value) && each.from.includes(search.value)));
</script>

<template>
  <div>
    <div class="row">
      <select v-model="status">
        <option value="">Any</option>
        <option v-for="(value, label) in Status" :key="value" :value="value">{{ label }}</option>
      </select>
      <input v-model.trim="search" type="search" />
    </div>
    <ui-table :rows="rows" :columns="columns" :sort.sync="sort" @row-click="router.push(`/shipments/${$event.id}`)">
      <template #cell-from="{ row }">{{ row.from }} → {{ row.to }} {{ row.tags?.join() }}</template>
      <template #cell-weight="{ value }">{{ $kg(value) }}</template>
      <template #cell-status="{ value }"><Badge :status="value">{{ value | upper }}</Badge></template>
      <template v-if="search" #empty>Nothing leaves “{{ search }}”</template>
    </ui-table>
  </div>
</template>
