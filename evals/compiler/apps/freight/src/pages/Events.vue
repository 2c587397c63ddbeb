<script setup lang="ts">
import { computed, onUnmounted, ref } from "vue";

const HEIGHT = 24;
const events = Object.freeze(Array.from({ length: 500 }, (_, n) => `Gate ${(n * 7) % 13} reading ${n}`));
const viewport = ref<HTMLDivElement>();
const top = ref(0);
const first = computed(() => Math.floor(top.value / HEIGHT));
const countdown = ref(0);
let timer: number | undefined;

function replay(from = 3) {
  countdown.value = from;
  if (from) timer = window.setTimeout(replay, 30, from - 1);
  else viewport.value!.scrollTop += HEIGHT * 100;
}

onUnmounted(() => clearTimeout(timer));
</script>

<template>
  <div>
    <button id="skip" :disabled="countdown > 0" @click="replay()">Skip 100</button> from {{ first }}
    <div ref="viewport" style="height: 144px; overflow: hidden" @scroll.passive="top = $event.target.scrollTop">
      <div :style="{ height: `${events.length * HEIGHT}px`, paddingTop: `${first * HEIGHT}px`, boxSizing: 'border-box' }">
        <div v-for="event in events.slice(first, first + 6)" :key="event" :style="{ lineHeight: HEIGHT + 'px' }" v-text="event" />
      </div>
    </div>
  </div>
</template>
