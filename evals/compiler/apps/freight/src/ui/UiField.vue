<template>
  <label class="row">
    <span class="caption">{{ label }}</span>
    <input ref="input" v-model="model" v-bind="$attrs" :aria-invalid="!!error" @blur="emit('touched')" />
    <em v-if="error">{{ error }}</em>
  </label>
</template>

<script lang="ts">
export default { inheritAttrs: false };
</script>

<script setup lang="ts">
import { ref } from "vue";
import { useModel } from "~/use";

interface Props {
  value: string | number;
  label: string;
  error?: string | false;
}

const props = defineProps<Props>();
const emit = defineEmits<{ (event: "input", value: string | number): void; (event: "touched"): void }>();
const model = useModel(props, "value", emit);
const input = ref<HTMLInputElement | null>(null);

defineExpose({ focus: () => input.value?.focus() });
</script>

<style scoped>
.caption { width: 90px; }
[aria-invalid="true"] { outline: 1px solid crimson; }
</style>
