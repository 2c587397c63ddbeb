<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef } from 'vue';
import { average, type Learner } from '@/domain';
import Meter from '@/ui/Meter.vue';
import { useStore, useStored } from '@/use';

const store = useStore();
const teams = useStored('teams', ['Depot', 'Sales']);
const extra = shallowRef();
const Hint = defineAsyncComponent(() => import('./courses/BasketHint.vue'));
const means = computed(() => teams.value.map((team) => ({ team, mean: average(store.state.learners.filter((l: Learner) => l.team === team).flatMap((l: Learner) => l.scores)) })));
</script>

<template>
  <Panel :title="$t('welcome', { name: store.state.user })">
    <select v-model="teams" multiple><option>Depot</option><option>Sales</option><option>Kitchen</option></select>
    <div class="cols"><Panel v-for="{ team, mean } in means" :key="team" :title="team">{{ mean }}% <Meter :value="mean" /></Panel></div>
    <component :is="extra" />
    <template #actions><button @click="extra = extra ? null : Hint">Basket summary</button></template>
  </Panel>
</template>
