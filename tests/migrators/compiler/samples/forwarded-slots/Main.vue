<template>
  <div>
    <wrapper><template #cell="{ value }">{{ value }} and {{ n }}</template><template #head>Head {{ n }}</template></wrapper>
    <counting><i v-for="each in n" :key="each">{{ each }}</i></counting>
    <button id="next" @click="n++">Next</button>
  </div>
</template>

<script>
import Counting from './Counting.vue'
import Wrapper from './Wrapper.vue'

export default { components: { Counting, Wrapper }, data: () => ({ n: 1 }) }
</script>
