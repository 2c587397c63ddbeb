<template>
  <button id="reload" @click="again">{{ firstSize }}</button>
</template>

<script>
export default {
  inject: { again: 'reload', firstSize: { from: 'firstSize' } },
}
</script>
