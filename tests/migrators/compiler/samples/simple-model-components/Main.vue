<template>
  <div>
    <stepper id="seats" v-model="seats" @input="seen = seats" />
    <toggle id="gate" v-model="open" value="Gate" />
    <field id="name" v-model.trim="name" /><field id="age" v-model.number="age" />
    <heading id="title" :page-title.sync="title" />
    <p>{{ JSON.stringify([seats, seen, open, name, age, title]) }}</p>
  </div>
</template>

<script>
import Field from './Field.vue'
import Heading from './Heading.vue'
import Stepper from './Stepper.vue'
import Toggle from './Toggle.vue'

export default {
  components: { Field, Heading, Stepper, Toggle },
  data: () => ({ seats: 1, seen: 0, open: false, name: '', age: '', title: 'Home' }),
}
</script>
