<template>
  <div>
    <div class="cards">
      <stat-card v-for="(value, label, i) in stats" :key="label" :label="label" :value="value" :class="{ picked: i === picked }" @click.native="picked = i" />
    </div>
    <label v-for="n in [3, 6]" :key="n"><input type="radio" v-model="months" :value="n"> {{ n }} months</label>
    <bar-chart :values="series" />
    <svg width="300" height="70" viewBox="0 0 300 70">
      <polyline :points="series.map((v, i) => `${i * 50 + 10},${70 - v}`).join(' ')" fill="none" stroke="#2f5d8a" stroke-width="2" />
      <text x="290" y="14" text-anchor="end" font-size="11">peak {{ Math.max(...series) }}</text>
    </svg>
  </div>
</template>

<script>
import BarChart from './components/BarChart';
import StatCard from './components/StatCard';

const SERIES = [[20, 35, 30, 50, 45, 60], [10, 12, 30, 8, 22, 15], [55, 40, 42, 30, 20, 25]];

export default {
  name: 'Dashboard',
  components: { BarChart, 'stat-card': StatCard },
  data: () => ({ stats: {}, picked: 0, months: 6 }),
  computed: {
    series: ({ picked, months }) => SERIES[picked].slice(-months)
  },
  async mounted() {
    const [homes, tenants] = await Promise.all([this.$api.listHomes(), this.$api.listTenants()]);
    this.$set(this.stats, 'homes', homes.data.total);
    this.stats = { ...this.stats, tenants: tenants.data.total, repairs: this.$store.getters.openJobs };
  }
};
</script>

<style scoped>
.cards { display: flex; margin-bottom: 10px; }
.cards > .picked { outline: 2px solid #2f5d8a; }
</style>
