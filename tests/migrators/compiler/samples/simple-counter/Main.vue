<template>
  <div>
    <p :class="{ odd }">{{ count }} doubled is {{ doubled }}, {{ label }}</p>
    <button id="up" @click="increase">+</button>
    <button id="down" :disabled="count === 0" @click="count--">-</button>
    <button id="reset" @click="reset()">Reset</button>
  </div>
</template>

<script>
const STEP = 3

export default {
  name: 'Counter',
  data() {
    return { count: 0 }
  },
  computed: {
    label() {
      return this.odd ? 'odd' : 'even'
    },
    doubled: (vm) => vm.count * 2,
    odd: function () {
      return this.count % 2 === 1
    },
  },
  methods: {
    increase() {
      this.count += STEP
    },
    reset() {
      this.count = 0
    },
  },
}
</script>
