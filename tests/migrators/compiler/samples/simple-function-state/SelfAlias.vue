<template>
  <p><button id="self" @click="later">{{ a }}</button><button id="same" @click="both">{{ b }} {{ c }}</button></p>
</template>

<script>
export default {
  data: () => ({ a: 0, b: 0, c: 0 }),
  methods: {
    later: function () {
      var self = this
      setTimeout(function () {
        self.a++
        setTimeout(function () { this.a += 10 }.bind(self), 5)
      }, 5)
    },
    both() {
      this.b = this.c = this.a++
    },
  },
}
</script>
