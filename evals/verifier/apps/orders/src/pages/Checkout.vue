<template>
  <div>
    <label>Boxes <input id="boxes" v-model.number="boxes" type="number" /></label>
    <select id="speed" v-model="speed">
      <option>standard</option>
      <option>express</option>
    </select>
    <button id="review" @click="open = true">Review</button>
    <section v-if="open">
      <p>{{ boxes }} by {{ speed }} post</p>
      <button id="pay" @click="pay">Pay</button>
    </section>
  </div>
</template>

<script>
export default {
  data: () => ({ boxes: 1, speed: 'standard', open: false }),
  watch: {
    speed(value) {
      this.$send('POST', '/api/quote', { speed: value, boxes: this.boxes })
    },
  },
  methods: {
    async pay() {
      await this.$send('POST', '/api/pay', { boxes: this.boxes, speed: this.speed })
      this.open = false
    },
  },
}
</script>
