<script setup lang="ts">
import { computed, ref } from "vue";
import type { Truck } from "~/store";
import UiMeter from "~/ui/UiMeter.vue";
import { useStore } from "~/use";

const store = useStore();
const trucks = computed<Truck[]>(() => store.state.fleet.trucks);
const filling = ref<string>();

function assign({ plate }: Truck, event: Event) {
  store.commit("fleet/update", { plate, driver: (event.target as HTMLSelectElement).value || null });
}

async function refuel(plate: string) {
  filling.value = plate;
  await store.dispatch("fleet/refuel", plate);
  filling.value = undefined;
}
</script>

<template>
  <div>
    <div v-for="truck in trucks" :key="truck.plate" class="row" :data-plate="truck.plate">
      <code>{{ truck.plate | upper }}</code>
      <UiMeter :value="truck.fuel" />
      <select :value="truck.driver ?? ''" @change="assign(truck, $event)">
        <option value="">Nobody</option>
        <option v-for="name in ['Ines', 'Jon', 'Kofi']" :key="name" :disabled="trucks.some((t) => t.driver === name && t !== truck)">{{ name }}</option>
      </select>
      <button v-if="truck.fuel < 100" :disabled="filling === truck.plate" @click="refuel(truck.plate)">Refuel</button>
    </div>
    {{ $store.getters["fleet/idle"].length }} idle
  </div>
</template>
