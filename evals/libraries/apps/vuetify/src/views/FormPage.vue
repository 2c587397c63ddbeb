<template>
  <v-form ref="form" v-model="valid">
    <name-field id="name" v-model="plant.name" label="Name" counter="12" />
    <v-select v-model="plant.light" :items="['Sun', 'Shade']" label="Light" class="light" />
    <v-checkbox v-model="plant.hardy" label="Hardy" />
    <v-radio-group v-model="plant.pot" row>
      <v-radio v-for="pot in ['Clay', 'Steel']" :key="pot" :label="pot" :value="pot" />
    </v-radio-group>
    <v-input label="Stock"><counter v-model="plant.stock" /></v-input>
    <v-btn id="save" color="primary" @click="saved = $refs.form.validate()">Save</v-btn>
    <v-btn id="reset" @click="$refs.form.reset()">Reset</v-btn>
    <pre>{{ plant }} valid: {{ valid }} saved: {{ saved }}</pre>
  </v-form>
</template>

<script>
import Counter from '../components/Counter.vue'
import NameField from '../components/NameField.vue'

export default {
  components: { Counter, NameField },
  data: () => ({ valid: false, saved: null, plant: { name: '', light: null, hardy: false, pot: 'Clay', stock: 1 } }),
}
</script>
