<template>
  <div>
    <p v-once :title="n">{{ n }}</p>
    <p><b v-for="each in n" :key="each"><i v-once>{{ each }} of {{ n }}</i></b></p>
    <p v-if="n % 2 === 0"><i v-once>{{ n }}</i></p>
    <u v-if="n !== 2" v-once>{{ n }}</u>
    <button id="next" @click="n++">{{ n }}</button>
  </div>
</template>

<script>
export default { data: () => ({ n: 1 }) }
</script>
