<script setup lang="ts">
import { provide, ref, watch } from "vue";
import { onBeforeRouteUpdate } from "vue-router/composables";
import { client } from "~/services/client";
import { useAsync } from "~/use";

const props = defineProps<{ id: number }>();
const { data: shipment, error } = useAsync(() => client.get(props.id));
const tags = ref<string[]>([]);
let moves = ref(0);

provide("tags", tags);
watch(shipment, (now) => (tags.value = [...(now?.tags ?? [])]));
onBeforeRouteUpdate((_to, _from, next) => {
  moves.value++;
  next();
});
</script>

<template>
  <div>
    <h2>Shipment {{ id }} <small>({{ tags.length }} tags, {{ moves }} moves)</small></h2>
    <div class="row">
      <router-link :to="`/shipments/${id}`">Route</router-link>
      <router-link v-slot="{ navigate, isActive }" :to="`/shipments/${id}/tags`" custom><button id="tags" :disabled="isActive" @click="navigate">Tags</button></router-link>
      <router-link id="next" :to="`/shipments/${id + 1}`">Next</router-link>
    </div>
    <p v-if="error" role="alert">{{ error.message }}</p>
    <router-view v-else-if="shipment" :shipment="shipment" />
  </div>
</template>
