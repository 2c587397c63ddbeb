<template>
  <div class="dialog"><button class="more" @click="n++">{{ n }}</button><button class="close" @click="$emit('close')">Close</button></div>
</template>

<script>
export default {
  data: () => ({ n: 0 }),
  mounted() {
    document.body.appendChild(this.$el)
  },
  destroyed() {
    this.$el.remove()
  },
}
</script>
