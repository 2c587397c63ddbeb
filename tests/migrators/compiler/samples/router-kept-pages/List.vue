<template>
  <button class="more" style="margin-top: 100px" @click="pages++">{{ pages }} pages, {{ visits }} visits</button>
</template>

<script>
export default {
  data: () => ({ pages: 1, visits: 0 }),
  activated() {
    this.visits++
  },
}
</script>
