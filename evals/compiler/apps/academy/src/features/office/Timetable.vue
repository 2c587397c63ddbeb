<template>
  <Panel>
    <template #title><button id="earlier" @click="shift(-1)">‹</button> {{ heading }} <button id="later" @click="shift(1)">›</button></template>
    <div class="month" :style="{ '--first': month.getUTCDay() + 1 }">
      <div v-for="day in days" :key="day" :class="['day', { chosen: day >= from && day <= to }]" @click.exact="from = to = day" @dblclick="to = Math.min(day + 4, days)">{{ day }}</div>
    </div>
    <p v-show="from">{{ to - from + 1 }} teaching days</p>
  </Panel>
</template>

<script lang="ts">
import Vue from 'vue';

export default Vue.extend({
  data: () => ({ month: new Date(Date.UTC(2024, 0, 1)), from: 0, to: 0 }),
  computed: {
    heading(): string { return this.month.toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' }); },
    days(): number { return new Date(Date.UTC(this.month.getUTCFullYear(), this.month.getUTCMonth() + 1, 0)).getUTCDate(); },
  },
  watch: { month() { this.from = this.to = 0; } },
  methods: {
    shift(by: number) { this.month = new Date(Date.UTC(this.month.getUTCFullYear(), this.month.getUTCMonth() + by, 1)); },
  },
});
</script>

<style scoped lang="less">
.month { display: grid; grid-template-columns: repeat(7, 60px); user-select: none; }
.day { padding: 10px; &:first-child { grid-column-start: var(--first); } &.chosen { background: #ccd1fa; } }
</style>
