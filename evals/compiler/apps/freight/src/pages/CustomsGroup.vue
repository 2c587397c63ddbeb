<script lang="ts">
export interface Group {
  label: string;
  value: number;
  items: Group[];
}

export const worth = (group: Group): number => group.items.reduce((sum, item) => sum + worth(item), group.value);
</script>

<script setup lang="ts">
const props = withDefaults(defineProps<{ group: Group; level?: number }>(), { level: 0 });
const emit = defineEmits<{ (e: "changed"): void }>();

function nest() {
  props.group.items.push({ label: `Box ${props.level}.${props.group.items.length}`, value: 5, items: [] });
  emit("changed");
}
</script>

<template>
  <fieldset :class="`level-${level}`">
    <legend>{{ group.label }}: {{ worth(group) }}</legend>
    <input v-model.number.lazy="group.value" size="4" @change="emit('changed')" />
    <button @click="nest">Add</button>
    <CustomsGroup v-for="item in group.items" :key="item.label" :group="item" :level="level + 1" @changed="emit('changed')" />
  </fieldset>
</template>
