import Vue from 'vue'

export default new Vue({
  data: { sent: 0 },
  computed: {
    summary() {
      return `${this.sent} sent`
    },
  },
  methods: {
    send(text) {
      this.$emit('message', text, ++this.sent)
    },
  },
})
