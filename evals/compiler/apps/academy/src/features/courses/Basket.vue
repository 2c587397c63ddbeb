<script setup lang="ts">
import { computed, ref } from 'vue';
import { euros, type Course } from '@/domain';
import { useStore, useToast } from '@/use';

const store = useStore();
const toast = useToast();
const lines = computed<Course[]>(() => store.getters.basketCourses);
const [code, error, busy, places] = [ref(''), ref(''), ref(false), ref(1)];

async function submit() {
  busy.value = true;
  await store.dispatch('checkout', code.value).then(() => toast(`Booked on ${code.value}`), (e: Error) => (error.value = e.message));
  busy.value = false;
}
</script>

<template>
  <Panel v-if="lines.length" title="Basket">
    <p v-for="line in lines" :key="line.id">{{ line.title }} {{ euros(line.fee * places) }}</p>
    <button id="more" @click="places++">More places ({{ places }})</button>
    <input :value="code" @input="code = $event.target.value.toUpperCase(); error = ''" />
    <span class="error" v-text="error" />
    <template #actions><button :disabled="busy" @click="submit">Check out</button></template>
  </Panel>
  <Panel v-else>The basket is empty.</Panel>
</template>
