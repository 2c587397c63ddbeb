<template>
  <div>
    <v-dialog v-model="open" width="400">
      <template #activator="{ on, attrs }">
        <v-btn id="open" v-bind="attrs" v-on="on">Order</v-btn>
      </template>
      <v-card>
        <v-card-title>How many?</v-card-title>
        <v-card-text><counter v-model="count" /></v-card-text>
        <v-card-actions><v-btn id="done" text @click="finish">Done</v-btn></v-card-actions>
      </v-card>
    </v-dialog>
    <v-menu offset-y>
      <template #activator="{ on }">
        <span id="menu" v-ripple v-on="on"><stock-badge :count="count" /></span>
      </template>
      <v-list>
        <v-list-item v-for="size in [5, 10]" :key="size" @click="count = size">Pack of {{ size }}</v-list-item>
      </v-list>
    </v-menu>
    <v-tabs v-model="tab">
      <v-tab>Care</v-tab>
      <v-tab id="second">Stock</v-tab>
      <v-tab-item>Water weekly.</v-tab-item>
      <v-tab-item><stock-badge :count="count" /></v-tab-item>
    </v-tabs>
    <v-expand-transition><p v-show="tab === 1">Counted today.</p></v-expand-transition>
    <v-snackbar v-model="thanks" :timeout="-1">Ordered {{ count }}</v-snackbar>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'
import StockBadge from '../components/StockBadge.vue'

export default {
  components: { Counter, StockBadge },
  data: () => ({ open: false, thanks: false, count: 0, tab: 0 }),
  methods: {
    finish() {
      this.open = false
      this.thanks = true
    },
  },
}
</script>
