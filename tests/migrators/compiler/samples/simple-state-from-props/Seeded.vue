<template>
  <button class="seeded" @click="count++">{{ start }} {{ count }} {{ caption }}</button>
</template>

<script>
export default {
  props: ['start'],
  data() {
    const count = this.start * 2
    return { count, caption: this.describe(count) }
  },
  methods: {
    describe(count) {
      return `began at ${count}`
    },
  },
}
</script>
