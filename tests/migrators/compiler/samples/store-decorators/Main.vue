<template>
  <p>
    <button id="add" @click="add">{{ count }} {{ doubled }}</button><button id="load" @click="load">{{ owner }}</button>
    <button id="tick" @click="tick()">{{ ticks }}</button>
  </p>
</template>

<script lang="ts">
import Vue from 'vue'
import Component from 'vue-class-component'
import { Mutation, namespace, State } from 'vuex-class'
import { CounterModule } from './counter'

const counter = namespace('counter')

@Component
export default class extends Vue {
  @State ticks!: number
  @Mutation('tick') tick!: () => void
  @counter.Getter doubled!: number
  @counter.State((state) => state.owner) owner!: string
  @counter.Action load!: () => Promise<void>

  get count() {
    return CounterModule.count
  }

  add() {
    CounterModule.add(1)
  }
}
</script>
