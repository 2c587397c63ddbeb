<template>
  <div>
    <img :src="''" alt="Written" />
    <img :src="user.image" alt="Bound" />
    <img v-bind="{ src: user.image }" alt="Spread" />
    <a :href="user.image">Link</a>
    <button id="next" @click="user.image = images.shift()">Next</button>
  </div>
</template>

<script>
export default {
  data: () => ({ user: { image: '' }, images: ['data:,', '', null] }),
}
</script>
