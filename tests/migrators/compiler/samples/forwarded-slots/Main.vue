<template>
  <div>
    <wrapper><template #cell="{ value }">{{ value }} and {{ n }}</template><template #head>Head {{ n }}</template></wrapper>
    <counting><i v-for="each in n" :key="each">{{ each }}</i></counting>
    <rows><b slot="cell" slot-scope="text, row, index">{{ text }} {{ row.id }} {{ index + n }}</b></rows>
    <button id="next" @click="n++">Next</button>
  </div>
</template>

<script>
import Counting from './Counting.vue'
import Rows from './Rows.vue'
import Wrapper from './Wrapper.vue'

export default { components: { Counting, Rows, Wrapper }, data: () => ({ n: 1 }) }
</script>
