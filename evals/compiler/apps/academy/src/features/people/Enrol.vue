<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { useRouter } from 'vue-router/composables';
import { useStore } from '@/use';
import StepPerson from './StepPerson.vue';
import StepTeam from './StepTeam.vue';

const store = useStore();
const router = useRouter();
const steps = [StepPerson, StepTeam];
const at = ref(0);
const current = ref();
const form = reactive({ name: '', team: 'Depot' });
const last = computed(() => at.value === steps.length - 1);

function forward() {
  if (current.value.validate?.() === false) return;
  if (!last.value) return at.value++;
  store.commit('enrol', form);
  router.push({ name: 'Learners' });
}
</script>

<template>
  <Panel :title="`Enrol ${form.name}`">
    <KeepAlive><component :is="steps[at]" ref="current" v-bind.sync="form" /></KeepAlive>
    <template #actions>
      <button v-if="at" id="back" @click="at--">Back</button>
      <button id="forward" @click="forward">{{ last ? 'Finish' : 'Continue' }}</button>
    </template>
  </Panel>
</template>
