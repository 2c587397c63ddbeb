<template>
  <button id="check" @click="verdict = rules.map((rule) => rule.check(size++)).join()">{{ verdict }}</button>
</template>

<script lang="ts">
import { Component, Vue } from 'vue-property-decorator'

@Component
export default class Rules extends Vue {
  private isEven = (size: number) => size % 2 === 0
  private rules = [{ check: this.isEven }]
  private size = 0
  private verdict = ''
}
</script>
