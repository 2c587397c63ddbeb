<template>
  <button class="synced" @click="draft++">{{ draft }} {{ last }}</button>
</template>

<script>
export default {
  props: ['value'],
  data() {
    return { draft: this.value, last: 'never' }
  },
  watch: {
    value(now, before) {
      this.draft = now
      this.last = `${before} to ${now}`
    },
  },
}
</script>
