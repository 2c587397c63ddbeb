<template>
  <div>
    <transition-group tag="ol" name="slide">
      <li v-for="(stop, index) in stops" :key="stop.name">
        <input v-model="stop.done" type="checkbox" />
        <component :is="stop.done ? 's' : 'span'">{{ stop.name }}</component>
        <button v-if="index" class="up" @click="raise(index)">↑</button>
        <input class="memo" placeholder="memo" />
      </li>
    </transition-group>
    <button id="prune" @click="prune">Remove the {{ done }} done</button>
    <p>{{ summary }}</p>
  </div>
</template>

<script lang="ts">
import Vue from "vue";

interface Stop {
  name: string;
  done: boolean;
}

export default Vue.extend({
  data() {
    return { stops: ["Mill", "Quay", "Yard", "Depot"].map((name): Stop => ({ name, done: false })), summary: "" as string };
  },
  computed: {
    done(): number {
      return this.stops.filter((stop) => stop.done).length;
    },
  },
  watch: {
    stops: {
      handler(stops: Stop[]): void {
        this.summary = stops.map(({ name }) => name[0]).join("→");
      },
      immediate: true,
    },
  },
  methods: {
    raise(index: number): void {
      this.stops.splice(index - 1, 0, ...this.stops.splice(index, 1));
    },
    prune(): void {
      this.stops = this.stops.filter((stop) => !stop.done);
    },
  },
});
</script>
