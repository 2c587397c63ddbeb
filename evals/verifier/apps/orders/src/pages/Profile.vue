<template>
  <form @submit.prevent="save">
    <label>Name <input id="name" v-model.trim="name" /></label>
    <label><input id="news" v-model="news" type="checkbox" /> Newsletter</label>
    <button id="save">Save</button>
    <p v-if="message">{{ message }}</p>
  </form>
</template>

<script>
export default {
  data: () => ({ name: localStorage.name || '', news: false, message: '' }),
  methods: {
    async save() {
      if (!this.name) {
        this.message = 'A name is needed'
        return
      }
      await this.$send('PUT', '/api/profile', { name: this.name, news: this.news })
      localStorage.name = this.name
      this.message = 'Saved'
    },
  },
}
</script>
