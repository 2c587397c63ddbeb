<template>
  <button class="question" @click="$emit('answer', _self)">{{ text }} {{ Object.keys($options.propsData) }}</button>
</template>

<script>
export default { props: { text: { default: 'Default' } }, data: () => ({ hint: 'Ask' }) }
</script>
