<script setup lang="ts">
import { computed, ref } from "vue";
import UiMeter from "~/ui/UiMeter.vue";
import { useHistory, useListener } from "~/use";

const deck = ref<number[][]>([[0, 0, 0, 0], [0, 0, 0, 0]]);
const pallet = ref(500);
const total = computed(() => deck.value.flat().reduce((a, b) => a + b));
const history = useHistory(deck);

function place(row: number, column: number) {
  deck.value[row].splice(column, 1, deck.value[row][column] ? 0 : pallet.value);
}

useListener("keydown", (event) => {
  if (event.key === "u" && history.steps.value) history.undo();
});
</script>

<template>
  <div>
    <div class="row">
      <button v-for="size in [500, 900]" :key="size" :class="{ on: pallet === size }" @click="pallet = size">{{ $kg(size) }}</button>
      <button id="undo" :disabled="!history.steps.value" @click="history.undo">Undo {{ history.steps.value || "" }}</button>
    </div>
    <div class="deck">
      <template v-for="(slots, row) in deck">
        <div v-for="(load, column) in slots" :key="`${row}:${column}`" class="slot" :style="{ opacity: load ? 1 : 0.3, gridRow: row + 1 }" @click="place(row, column)">{{ load || "" }}</div>
      </template>
    </div>
    <UiMeter :value="total" :max="2500" inverse />
  </div>
</template>

<style lang="less" scoped>
.deck { display: grid; grid-auto-columns: 60px; gap: 4px; margin-bottom: 8px; }
.slot { height: 40px; color: white; background: @accent; }
.on { font-weight: bold; }
</style>
