<script setup lang="ts">
import { inject, nextTick, ref } from 'vue';
import { CourseKey } from '@/use';

const course = inject(CourseKey)!;
const units = ref(['Welcome', `${course.value.title} basics`, 'Practice'].map((title, id) => ({ id, title })));
const inputs = ref<HTMLInputElement[]>([]);

async function add() {
  units.value.push({ id: units.value.length, title: '' });
  await nextTick();
  inputs.value.at(-1)?.focus();
}
const raise = (i: number) => units.value.splice(i - 1, 2, units.value[i], units.value[i - 1]);
</script>

<template>
  <div>
    <TransitionGroup tag="ol" name="slide">
      <li v-for="(unit, i) of units" :key="unit.id">
        <input ref="inputs" v-model="unit.title" />
        <button class="raise" :disabled="i === 0" @click="raise(i)">Earlier</button>
      </li>
    </TransitionGroup>
    <button @click="add">Add unit</button>
  </div>
</template>
