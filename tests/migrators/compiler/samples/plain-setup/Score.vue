<template>
  <button id="score" @click="add">{{ count }} by {{ pace }}</button>
</template>

<script>
import { defineComponent, ref } from 'vue'
import { useCounter } from './useCounter'

export default defineComponent({
  setup() {
    const pace = ref(3)
    const { count, add } = useCounter(pace)
    function hurry() {
      pace.value++
    }
    return { count, add, pace, hurry }
  },
})
</script>
