<template>
  <p><input v-if="editing" ref="field" /><button v-else id="edit" @click="edit">Edit</button></p>
</template>

<script>
export default {
  data: () => ({ editing: false }),
  methods: {
    edit() {
      this.editing = true
      this.$nextTick(() => this.$refs.field.focus())
    },
  },
}
</script>
