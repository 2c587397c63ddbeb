<script setup lang="ts">
import { computed, ref } from "vue";
import { client } from "~/services/client";
import { Status } from "~/types";
import UiCard from "~/ui/UiCard.vue";
import { Badge } from "~/ui/Badge";
import { useAsync } from "~/use";

const { data: shipments, pending } = useAsync(() => client.list());
const byWeight = ref(false);
const totals = computed(() =>
  Object.values(Status).map((status) => {
    const matching = shipments.value?.filter((each) => each.status === status) ?? [];
    return [status, byWeight.value ? matching.reduce((sum, { weight }) => sum + weight, 0) : matching.length] as const;
  }),
);
</script>

<template>
  <p v-if="pending">Loading</p>
  <div v-else>
    <label><input v-model="byWeight" type="checkbox" /> By weight</label>
    <div class="row">
      <UiCard v-for="[status, total] in totals" :key="status" :tone="status === Status.Moving ? 'warn' : undefined">
        <template #title><Badge :status="status" /></template>
        <router-link :to="{ name: 'shipments', query: { status } }">{{ byWeight ? $kg(total) : total }}</router-link>
      </UiCard>
    </div>
  </div>
</template>
