<template>
  <div><outline :shape="shape" /><typed :count="shape.sides" @bump="grow" /><button id="grow" @click="grow(1)">{{ size }}</button></div>
</template>

<script lang="ts">
import Vue from 'vue'
import Outline from './Outline.vue'
import Typed from './Typed.vue'
import { Size, type Shape } from './shapes'

export default Vue.extend({
  components: { Outline, Typed },
  data() {
    return { shape: { sides: 3 } as Shape, last: null as number | null }
  },
  computed: {
    size(): Size {
      return this.shape.sides > 3 ? Size.Large : Size.Small
    },
  },
  methods: {
    grow(by: number): void {
      const first = <T>(list: T[]): T => list[0]
      this.last = <number>first([by])
      ;(this as any).shape.sides += this.last!
    },
  },
})
</script>
