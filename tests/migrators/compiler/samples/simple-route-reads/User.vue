<template>
  <p>{{ name }} first {{ first }} page {{ page }} seen {{ seen }} <button id="push" @click="next">Next</button></p>
</template>

<script>
export default {
  data() {
    return { first: this.$route.params.name, seen: '' }
  },
  computed: {
    name() {
      return this.$route.params.name
    },
    page() {
      return Number(this.$route.query.page || 1)
    },
  },
  methods: {
    next() {
      this.$router.push({ query: { page: this.page + 1 } })
      this.seen = this.page
    },
  },
}
</script>
