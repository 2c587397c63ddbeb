<script setup lang="ts">
import { computed, ref } from 'vue';
import { average, type Learner } from '@/domain';
import Grid from '@/ui/Grid.vue';
import { useStore } from '@/use';

const store = useStore();
const editing = ref('');
const tests = ['theory', 'practical', 'final'];
const ranked = computed(() => store.state.learners.map((l: Learner) => ({ ...l, mean: average(l.scores) })).sort((a: any, b: any) => b.mean - a.mean));
const vSelect = { inserted: (el: HTMLInputElement) => { el.focus(); el.select(); } };

function save(id: number, index: number, event: Event) {
  store.commit('score', { id, index, value: Number((event.target as HTMLInputElement).value) });
  editing.value = '';
}
</script>

<template>
  <Panel title="Grades">
    <Grid :items="ranked" :fields="['name', ...tests, 'mean']">
      <template v-for="(test, index) in tests" #[test]="{ item }">
        <input v-if="editing === test + item.id" :key="test" v-select :value="item.scores[index]" size="3" @keyup.enter="save(item.id, index, $event)" @keyup.esc="editing = ''" />
        <span v-else :key="test" class="mark" :class="{ error: item.scores[index] < 50 }" @dblclick="editing = test + item.id">{{ item.scores[index] }}</span>
      </template>
    </Grid>
  </Panel>
</template>
