<template>
  <button @click="$emit('change', !checked)">{{ value }} {{ checked }}</button>
</template>

<script>
export default { model: { prop: 'checked', event: 'change' }, props: { checked: Boolean, value: String } }
</script>
