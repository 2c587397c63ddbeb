<template>
  <div>
    <rating v-model="stars" :title.sync="title" @rated="last = $event" />
    <p>{{ summary }} {{ last }}</p><input ref="field" /><button id="focus" @click="focus">Focus</button>
    <Rules />
  </div>
</template>

<script lang="ts">
import { Component, Mixins, Provide, Ref, Watch } from 'vue-property-decorator'
import Greeting from './Greeting'
import Rating from './Rating.vue'
import Rules from './Rules.vue'
import { log } from './log'

@Component({ components: { Rating, Rules } })
export default class Main extends Mixins(Greeting) {
  @Provide() symbol = '*'
  @Ref() readonly field!: HTMLInputElement
  private stars = 1
  title = 'Film'
  last: number | null = null

  get summary(): string {
    return `${this.greeting} ${this.title}: ${this.stars}`
  }

  @Watch('stars', { immediate: true })
  onStars(now: number, before?: number) {
    log('stars', now, before)
  }

  mounted() {
    log('mounted')
  }

  focus() {
    this.field.focus()
  }
}
</script>
