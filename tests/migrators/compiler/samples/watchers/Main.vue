<template>
  <div>
    <p id="shown">{{ count }} {{ follower }}</p>
    <button id="change" @click="change">Change</button>
    <button id="deep" @click="form.address.city += '!'; list.push(1)">Deep</button>
    <button id="same" @click="count++; count--">Same</button>
    <button id="stop" @click="unwatch()">Stop</button>
  </div>
</template>

<script>
import Vue from 'vue'
import { log } from './log'

const shown = () => document.getElementById('shown').textContent

export default {
  data: () => ({ count: 0, follower: 0, form: { address: { city: 'Oslo' } }, list: [] }),
  computed: {
    large() {
      return this.count > 2
    },
  },
  watch: {
    follower: 'report',
    count: [
      function (now, before) {
        log('count', now, before, shown())
        this.follower = now * 10
      },
      { handler: 'report', immediate: true },
    ],
    large: (now) => log('large', now),
    form: { deep: true, handler: (now, before) => log('form', now === before) },
    'form.address.city'(city) {
      log('city', city)
    },
    list: (list) => log('list', list.length),
  },
  created() {
    this.unwatch = this.$watch(() => this.count + 100, (sum) => log('sum', sum), { immediate: true })
    this.$watch('form.address', () => log('address'), { deep: true })
  },
  methods: {
    report(now, before) {
      log('report', now, before)
    },
    async change() {
      this.$nextTick(() => log('tick before', shown()))
      this.count++
      this.count++
      this.$nextTick(function () {
        log('tick after', shown(), this.count)
      })
      await Vue.nextTick()
      log('awaited', shown())
    },
  },
}
</script>
