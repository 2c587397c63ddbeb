<template>
  <form novalidate @submit.prevent="save">
    <h1>TITLE</h1>
    <p><label>Name <input v-model="form.name"></label></p>
    <p><label>Email <input v-model="form.email" type="email"></label></p>
    <p>
      <label>Role
        <select v-model="form.role"><option>Member</option><option>Keeper</option></select>
      </label>
    </p>
    <p v-if="form.role === 'Keeper'"><label>Shelves <input v-model.number="form.shelves" type="number"></label></p>
    <p v-for="each in errors" :key="each" role="alert">{{ each }}</p>
    <p v-if="saved">Saved {{ saved }}.</p>
    <button>Save</button>
  </form>
</template>

<script>
export default {
  data: () => ({ form: { name: '', email: '', role: 'Member', shelves: 1 }, errors: [], saved: '' }),
  methods: {
    save() {
      this.errors = []
      if (!this.form.name) this.errors.push('A name is needed.')
      if (!this.form.email.includes('@')) this.errors.push('That is no address.')
      if (!this.errors.length) this.saved = this.form.name
    },
  },
}
</script>
