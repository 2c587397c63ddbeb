<script setup lang="ts">
import { computed, reactive, toRef } from "vue";
import PortPicker from "~/ui/PortPicker.vue";
import UiCard from "~/ui/UiCard.vue";

const SPEEDS = [{ name: "Economy", factor: 1 }, { name: "Express", factor: 1.8 }];
const quote = reactive({ from: "", to: "Cork", weight: 100, speed: SPEEDS[0], extras: [] as number[] });
const weight = toRef(quote, "weight");
const price = computed(() => weight.value * 0.4 * quote.speed.factor + quote.extras.reduce((a, b) => a + b, 0));

function swap() {
  [quote.from, quote.to] = [quote.to, quote.from];
}
</script>

<template>
  <form @submit.prevent>
    <div class="row">
      <PortPicker id="from" v-model="quote.from" />
      <button id="swap" type="button" @click="swap">⇄</button>
      <PortPicker id="to" v-model="quote.to" />
    </div>
    <input id="weight" v-model.number="weight" type="number" min="0" />
    <label v-for="speed in SPEEDS" :key="speed.name"><input v-model="quote.speed" type="radio" :value="speed" />{{ speed.name }}</label>
    <label><input v-model.number="quote.extras" type="checkbox" value="15" />Insured</label>
    <UiCard v-show="quote.from && quote.to" :title="`${quote.from} to ${quote.to}`" style="margin-top: 10px">€{{ price.toFixed(2) }}</UiCard>
  </form>
</template>
