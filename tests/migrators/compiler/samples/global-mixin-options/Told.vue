<template>
  <p>{{ first }}</p>
</template>

<script>
export default {
  lists: ['ash'],
  data: () => ({ first: '' }),
  methods: {
    onLookup() {
      this.first = this.lookup.names[0]
    },
  },
}
</script>
