<script setup lang="ts">
import { del, ref, set } from "vue";
import type { Directive } from "vue";

const vSelect: Directive<HTMLInputElement> = { inserted: (el) => (el.focus(), el.select()) };
const rates = ref<Record<string, number>>({ Baltic: 1.2, Biscay: 0.9 });
const editing = ref<string | null>(null);
const zone = ref("");

function commit(name: string, { target }: KeyboardEvent) {
  rates.value[name] = parseFloat((<HTMLInputElement>target).value);
  editing.value = null;
}

function addZone() {
  set(rates.value, zone.value, 1);
  editing.value = zone.value;
  zone.value = "";
}

const remove = (name: string) => del(rates.value, name);
</script>

<template>
  <table>
    <tr v-for="(rate, name, n) in rates" :key="name">
      <th>{{ n + 1 }}. {{ name }}</th>
      <td v-if="editing === name"><input v-select class="rate" :value="rate" @keydown.enter="commit(name, $event)" @keydown.esc="editing = null" /></td>
      <td v-else class="shown" @dblclick="editing = name">{{ rate.toFixed(2) }}</td>
      <td><a href="#" class="remove" @click.prevent="remove(name)">remove</a></td>
    </tr>
    <tr>
      <td colspan="3"><input id="zone" v-model="zone" @keyup.enter="addZone" /></td>
    </tr>
  </table>
</template>
