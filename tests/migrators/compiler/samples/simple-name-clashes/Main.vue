<template>
  <div>
    <labels :children="2" class-name="own" default="d" on-close="text" :props="1" html-for="f" @close="count = -1">slot</labels>
    <p>{{ count }} {{ format(count) }} {{ name }} {{ location }} {{ useState }} {{ model }}</p>
    <i v-for="(name, index) in [name]" :key="index">{{ name }}</i>
    <button id="set" @click="setCount(5)">Set</button>
    <button id="delete" @click="remove">Delete</button>
    <button id="format" @click="rename('given')">Rename</button>
  </div>
</template>

<script>
import Labels from './Labels.vue'
import { format } from './format'

const location = 'module'

export default {
  components: { Labels },
  data: () => ({ count: 0, name: 'data', location: location + '!', useState: 'u', model: 'm' }),
  methods: {
    setCount(count) {
      this.count = count * 2
    },
    format(value) {
      return format(value) + location
    },
    remove() {
      const count = 100
      this.count = this.count + count
    },
    rename(name) {
      this.name = name + this.name + window.name
    },
  },
}
</script>
