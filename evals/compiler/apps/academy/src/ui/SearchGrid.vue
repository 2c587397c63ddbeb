<script setup lang="ts">
import { computed, ref } from 'vue';
import { useDebounced } from '@/use';
import Grid from './Grid.vue';

const props = defineProps<{ items: { name: string }[] }>();
const text = ref('');
const term = useDebounced(text);
const found = computed(() => props.items.filter((item) => item.name.toLowerCase().includes(term.value.toLowerCase())));
defineExpose({ clear: () => (text.value = '') });
</script>

<template>
  <div>
    <input v-model="text" type="search" /> {{ found.length }} of {{ items.length }}
    <Grid v-bind="$attrs" :items="found">
      <template v-for="(_, name) in $scopedSlots" #[name]="scope"><slot :name="name" v-bind="{ ...scope, term }" /></template>
    </Grid>
  </div>
</template>

<script lang="ts">
export default { inheritAttrs: false };
</script>
