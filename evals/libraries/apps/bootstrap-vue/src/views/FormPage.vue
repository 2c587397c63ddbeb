<template>
  <b-form @submit.prevent="saved = true">
    <b-form-group label="Name" label-for="name" invalid-feedback="Three letters at least" :state="state">
      <b-form-input id="name" v-model.trim="plant.name" :state="state" />
    </b-form-group>
    <b-form-select id="light" v-model="plant.light" :options="['Sun', 'Shade']" />
    <b-form-checkbox v-model="plant.hardy" switch>Hardy</b-form-checkbox>
    <b-form-radio-group v-model="plant.pot">
      <pot-choice v-for="pot in ['Clay', 'Steel']" :key="pot" :pot="pot" />
    </b-form-radio-group>
    <b-form-group label="Stock"><counter v-model="plant.stock" /></b-form-group>
    <b-button id="save" type="submit" variant="primary">Save</b-button>
    <b-alert v-model="saved" dismissible>{{ plant }}</b-alert>
  </b-form>
</template>

<script>
import Counter from '../components/Counter.vue'
import PotChoice from '../components/PotChoice.vue'

export default {
  components: { Counter, PotChoice },
  data: () => ({ saved: false, plant: { name: '', light: 'Sun', hardy: false, pot: 'Clay', stock: 1 } }),
  computed: {
    state() {
      return this.plant.name.length > 2
    },
  },
}
</script>
