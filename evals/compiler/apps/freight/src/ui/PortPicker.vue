<script setup lang="ts">
import { ref, watch } from "vue";
import { client } from "~/services/client";

const props = defineProps<{ value: string }>();
const emit = defineEmits(["input"]);
const text = ref(props.value);
const options = ref<string[]>([]);
const active = ref(0);

watch(() => props.value, (value) => (text.value = value));

async function suggest() {
  options.value = text.value ? await client.ports(text.value) : [];
  active.value = 0;
}

function choose(port = options.value[active.value]) {
  options.value = [];
  emit("input", port);
}
</script>

<template>
  <div>
    <input
      v-model="text"
      @input="suggest"
      @keydown.down.prevent="active = (active + 1) % options.length"
      @keydown.enter.prevent="choose()"
      @keydown.esc="options = []"
    />
    <div v-for="(port, n) in options" :key="port" class="option" :style="n === active ? 'background: #def' : undefined" @mousedown.prevent="choose(port)">
      <b>{{ port.slice(0, text.length) }}</b>{{ port.slice(text.length) }}
    </div>
  </div>
</template>
