<template>
  <main>
    <h1>Notes</h1>
    <textarea id="note" v-model="note" class="note-box"></textarea>
    <button id="keep" @click="keep">Keep</button>
  </main>
</template>

<script>
export default {
  data: () => ({ note: '' }),
  methods: {
    keep() {
      localStorage.setItem('draft', this.note)
    },
  },
}
</script>
