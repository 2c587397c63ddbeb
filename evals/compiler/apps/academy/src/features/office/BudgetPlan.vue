<script setup lang="ts">
import { reactive, watch } from 'vue';
import { Budget, courses, euros } from '@/domain';
import Meter from '@/ui/Meter.vue';
import { useToast } from '@/use';

const budget = reactive(new Budget(500));
const toast = useToast();
watch([() => budget.left, () => budget.limit], ([left], [before]) => {
  if (left < 0 !== before < 0) toast(left < 0 ? 'Over budget' : 'Back within budget');
});
</script>

<template>
  <div class="cols">
    <Panel title="Offer"><button v-for="c in courses" :key="c.id" @click="budget.spend(c.title, c.fee)">{{ c.title }}</button></Panel>
    <Panel :title="`${euros(budget.left)} left`">
      <label>Limit <input v-model.lazy.number="budget.limit" /></label>
      <Meter :value="Math.max(0, budget.left)" :max="budget.limit" />
      <p v-for="(item, i) in budget.items" :key="i" class="item" @click="budget.items.splice(i, 1)">{{ item.label }}</p>
    </Panel>
  </div>
</template>
