<script setup lang="ts">
import { ref } from 'vue';
import { average, type Learner } from '@/domain';
import Drawer from '@/ui/Drawer.vue';
import Highlight from '@/ui/Highlight';
import Meter from '@/ui/Meter.vue';
import SearchGrid from '@/ui/SearchGrid.vue';

const grid = ref<InstanceType<typeof SearchGrid>>();
const peek = ref<Learner | null>(null);
</script>

<template>
  <Panel title="Learners">
    <SearchGrid ref="grid" :items="$store.state.learners" :fields="['name', 'team', 'scores']">
      <template #head-scores>progress</template>
      <template #name="{ item, term }"><Highlight class="who" :text="item.name" :term="term" @click.native="peek = item" /></template>
      <template #scores="{ value }"><Meter :value="average(value)" /></template>
    </SearchGrid>
    <button @click="grid.clear()">Show all</button>
    <Drawer v-if="peek" v-slot="{ close }" @closed="peek = null">
      <h3>{{ peek.name }}</h3>
      <RouterLink :to="`/learners/${peek.id}`">Full record</RouterLink> <button @click="close">Close</button>
    </Drawer>
  </Panel>
</template>
