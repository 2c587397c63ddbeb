<template>
  <div>
    <select v-model="by"><option>customer</option><option>status</option></select>
    <label><input v-model="euro" type="checkbox"> In euros</label>
    <svg width="700" :height="bars.length * 30" style="display: block; margin-top: 10px">
      <g v-for="([name, value], i) in bars" :key="name" :transform="`translate(0, ${i * 30})`" @mouseenter="hover = name">
        <text x="110" y="16" text-anchor="end">{{ name }}</text>
        <rect x="120" height="22" :width="Math.round(value / bars[0][1] * 400)" :fill="hover === name ? '#333' : '#c9794b'" />
        <text x="540" y="16" font-size="12">{{ value * (euro ? 1.17 : 1) | money(euro ? '€' : '£') }}</text>
      </g>
    </svg>
  </div>
</template>

<script>
export default {
  data: () => ({ by: 'customer', euro: false, hover: null }),
  computed: {
    bars () {
      const sums = {}
      for (const row of this.$store.getters['sales/rows']) sums[row[this.by]] = (sums[row[this.by]] || 0) + row.total
      return Object.entries(sums).sort((a, b) => b[1] - a[1])
    }
  }
}
</script>
