<script setup lang="ts">
import { del, ref, set } from 'vue';
import { useKey } from '@/use';

const marks = ref<Record<string, string>>({});
const history: string[] = [];

function cycle(key: string) {
  history.push(JSON.stringify(marks.value));
  if (marks.value[key] === 'late') del(marks.value, key);
  else set(marks.value, key, marks.value[key] ? 'late' : 'here');
}
useKey('u', () => (marks.value = JSON.parse(history.pop() ?? '{}')));
</script>

<template>
  <Panel :title="`${Object.keys(marks).length} marked`">
    <table>
      <tr v-for="learner in $store.state.learners.slice(0, 4)" :key="learner.id">
        <th>{{ learner.name }}</th>
        <td v-for="day in 'MTWRF'" :key="day" :data-mark="marks[day + learner.id]" @click="cycle(day + learner.id)">{{ marks[day + learner.id] ?? day }}</td>
      </tr>
    </table>
  </Panel>
</template>

<style scoped>
[data-mark] { background: #cfeedd; }
[data-mark='late'] { background: #ffe2b8; }
</style>
