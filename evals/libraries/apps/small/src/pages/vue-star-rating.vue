<template>
  <section id="vue-star-rating">
    <star-rating v-model="stars" :increment="0.5" />
    <p>{{ stars }}</p>
  </section>
</template>

<script>
import StarRating from 'vue-star-rating'

export default {
  components: { StarRating },
  data: () => ({ stars: 2 }),
}
</script>
