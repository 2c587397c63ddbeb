<template>
  <div>
    <p :title="name | upper">{{ name | upper | wrap-in('[', ']') }} {{ price * 2 | money(digits) }}</p>
    <p>{{ name || 'a|b' | upper }} {{ (digits | 4) }} {{ money }} {{ twice(name) }}</p>
    <button id="next" @click="name = ''; digits = 0">Next</button>
  </div>
</template>

<script>
export default {
  filters: {
    money(value, digits) {
      return '$' + value.toFixed(digits)
    },
  },
  data: () => ({ name: 'ada', price: 1.5, digits: 2, money: 'data' }),
  methods: {
    twice(text) {
      return this.$options.filters.upper(text + text)
    },
  },
}
</script>
