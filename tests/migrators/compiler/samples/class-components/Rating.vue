<template>
  <p><button class="rating" @click="rated">{{ symbol.repeat(stars) }} of {{ max }}</button><b class="title" @click="name += '!'">{{ name }}</b></p>
</template>

<script lang="ts">
import { Component, Emit, Inject, Model, Prop, PropSync, Vue } from 'vue-property-decorator'

@Component
export default class Rating extends Vue {
  @Model('change', { type: Number }) readonly stars!: number
  @Prop({ default: 5 }) readonly max!: number
  @PropSync('title', { type: String }) name!: string
  @Inject() readonly symbol!: string

  @Emit()
  rated() {
    this.$emit('change', this.stars + 1)
    return this.stars * 10
  }
}
</script>
