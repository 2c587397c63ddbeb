<template>
  <button class="alias" @click="flip">{{ list.join() }}</button>
</template>

<script>
export default {
  data: () => ({ list: [1, 2] }),
  methods: {
    flip() {
      const { list } = this
      list.reverse()
    },
  },
}
</script>
