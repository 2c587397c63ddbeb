<template>
  <div>
    <p :class="[$style.title, { [$style['is-on']]: on }]">Title</p><p :class="theme.title">Theme</p><p :class="note">Script</p>
    <p class="title">Plain</p><button @click="on = true">On</button>
  </div>
</template>

<script>
export default {
  data: () => ({ on: false }),
  computed: {
    note() {
      return this.$style.note
    },
  },
}
</script>

<style module>
.title { color: red }
.is-on { font-weight: bold }
.note { composes: title; font-style: italic }
</style>

<style module="theme">
.title { color: blue }
</style>
