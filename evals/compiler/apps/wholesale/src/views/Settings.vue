<template>
  <div>
    <w-field label="Rows a page"><select v-model.number="size"><option v-for="n in [3, 5, 10]" :key="n">{{ n }}</option></select></w-field>
    <w-field label="VAT"><w-input v-model.number="vat" name="vat"><template #suffix>%</template></w-input></w-field>
    <w-field label="Dense"><input v-model="dense" type="checkbox"></w-field>
  </div>
</template>

<script>
const pref = key => ({
  get () { return this.$store.state.session.prefs[key] },
  set (value) { this.$store.commit('session/SET_PREF', { [key]: value }) }
})

export default { computed: { size: pref('size'), vat: pref('vat'), dense: pref('dense') } }
</script>
