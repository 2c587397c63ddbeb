<script setup lang="ts">
import { computed, ref } from 'vue';
import Stars from '@/ui/Stars.vue';

type Answers = { overall: number; again: boolean; why: string };
const answers = ref<Answers>({ overall: 0, again: false, why: '' });
const sent = ref(false);
const schema = [
  { key: 'overall', label: 'Overall', widget: Stars },
  { key: 'why', label: 'What went wrong?', type: 'text', when: (a: Answers) => a.overall > 0 && a.overall < 3 },
  { key: 'again', label: 'Would attend again', type: 'checkbox' },
];
const fields = computed(() => schema.filter((field) => field.when?.(answers.value) ?? true));
</script>

<template>
  <Panel title="Course survey">
    <fieldset :disabled="sent">
      <label v-for="field in fields" :key="field.key">
        {{ field.label }}
        <component :is="field.widget" v-if="field.widget" v-model="answers[field.key]" :readonly="sent" />
        <input v-else v-model="answers[field.key]" :type="field.type" :name="field.key" />
      </label>
      <button @click="sent = true">Send</button>
    </fieldset>
    <pre v-if="sent">{{ answers }}</pre>
  </Panel>
</template>
