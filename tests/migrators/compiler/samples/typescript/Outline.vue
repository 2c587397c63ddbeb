<template>
  <p>{{ shape.sides }} sides</p>
</template>

<script lang="ts">
import { defineComponent, type PropType } from 'vue'
import type { Shape } from './shapes'

export default defineComponent({ props: { shape: { type: Object as PropType<Shape>, required: true } } })
</script>
