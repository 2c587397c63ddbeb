<template>
  <w-form ref="form" :model="form" :rules="rules" @submit="save">
    <w-field label="Name" prop="name"><w-input v-model="form.name" name="name" /></w-field>
    <w-field label="Price" prop="price"><w-input v-model.number="form.price" name="price" /> {{ form.price * 12 | money }} a case</w-field>
    <w-field label="Storage">
      <label v-for="g in ['dry', 'tinned', 'chilled']" :key="g"><input v-model="form.group" type="radio" :value="g">{{ g }}</label>
    </w-field>
    <w-field v-if="form.group === 'chilled'" label="Shelf life" prop="life"><w-input v-model="form.life" name="life" /> {{ form.life }} days</w-field>
    <w-button type="submit" primary>{{ id ? 'Update' : 'Create' }}</w-button>
    <em v-if="dirty">Unsaved</em>
  </w-form>
</template>

<script>
export default {
  props: ['id'],
  data () {
    return {
      dirty: false,
      form: { sku: 'P-NEW', name: '', price: '', group: 'dry', stock: 0, min: 20, ...this.$store.getters['catalog/byId'](this.id) },
      rules: { name: v => !!v || 'Required', price: v => v > 0 || 'Must be above zero', life: v => !!v || 'Required when chilled' }
    }
  },
  watch: { form: { deep: true, handler () { this.dirty = true } } },
  async beforeRouteLeave (to, from, next) {
    next(!this.dirty || await this.$confirm('Discard your changes?'))
  },
  methods: {
    save () {
      this.$refs.form.validate(ok => {
        if (!ok) return
        this.$store.commit('catalog/SAVE', { ...this.form })
        this.dirty = false
        this.notify(`${this.form.name} saved`)
        this.$router.push('/products')
      })
    }
  }
}
</script>
