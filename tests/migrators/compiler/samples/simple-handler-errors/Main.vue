<template>
  <div @click="bubbled++">
    <button id="throw" @click="fail">Throw</button>
    <button id="reject" @click="reject">Reject</button>
    <button id="after" @click="count = 10">{{ count }} {{ bubbled }}</button>
  </div>
</template>

<script>
export default {
  data: () => ({ count: 0, bubbled: 0 }),
  methods: {
    fail() {
      this.count = 1
      throw new Error('thrown')
    },
    async reject() {
      throw new Error('rejected')
    },
  },
}
</script>
