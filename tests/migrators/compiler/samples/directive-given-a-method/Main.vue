<template>
  <button v-steady="add" @click="add">{{ count }}</button>
</template>

<script>
export default {
  directives: {
    steady: {
      update(element, { value, oldValue }) {
        element.title = value === oldValue ? 'same' : 'new'
      },
    },
  },
  data: () => ({ count: 0 }),
  methods: {
    add() {
      this.count++
    },
  },
}
</script>
