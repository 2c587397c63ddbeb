<template>
  <div>
    <picker v-if="open" @pick="last = $event" @item-moved="moved" @itemMoved="camel++" @click="clicks++"
      @update:size="size = $event" @first.once="firsts++" @close="open = false" />
    <picker id="silent" />
    <p>{{ last }} {{ move }} {{ camel }} {{ clicks }} {{ size }} {{ firsts }}</p>
  </div>
</template>

<script>
import Picker from './Picker.vue'

export default {
  components: { Picker },
  data: () => ({ open: true, last: '', move: '', camel: 0, clicks: 0, size: 0, firsts: 0 }),
  methods: {
    moved(from, to) {
      this.move = `${from}>${to}`
    },
  },
}
</script>
