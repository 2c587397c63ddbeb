<template>
  <div>
    <input v-model="name" aria-label="Tool" />
    <button class="add" @click="add">Add</button>
    <p v-for="tool in tools" :key="tool">{{ tool }}</p>
  </div>
</template>

<script>
import { call } from '../api'

export default {
  data: () => ({ name: '', tools: [] }),
  created() {
    this.load()
  },
  methods: {
    async load() {
      this.tools = await call(`/tools?at=${Date.now()}`)
    },
    async add() {
      await call('/tools', this.name)
      await this.load()
    },
  },
}
</script>
