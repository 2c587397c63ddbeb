<template>
  <p><button @click="count++">{{ count }} {{ doubled }}</button> {{ seen }} {{ label() }} {{ title }}</p>
</template>

<script lang="ts">
import { Component, Vue, Watch } from 'vue-property-decorator'
import { EveryOther, Logged, Loud, Twice, Wrapped } from './decorators'

@Component
export default class Main extends Vue {
  @Logged count = 0
  @Twice('count') doubled!: number
  seen: number[] = []

  @EveryOther()
  @Watch('count')
  note(count: number) {
    this.seen.push(count)
  }

  @Wrapped('*')
  @Wrapped('_')
  label() {
    return this.count
  }

  @Loud
  get title() {
    return `count ${this.count}`
  }
}
</script>
