<template>
  <van-form @submit="saved = $event" @failed="saved = 'invalid'">
    <van-field id="name" v-model="plant.name" name="name" label="Name" :rules="[{ required: true, message: 'A name is needed' }]" />
    <van-field name="hardy" label="Hardy">
      <template #input><van-switch v-model="plant.hardy" size="20" /></template>
    </van-field>
    <van-field name="pot" label="Pot">
      <template #input>
        <van-radio-group v-model="plant.pot" direction="horizontal">
          <pot-choice v-for="pot in ['Clay', 'Steel']" :key="pot" :pot="pot" />
        </van-radio-group>
      </template>
    </van-field>
    <van-cell title="Stock"><counter v-model="plant.stock" /></van-cell>
    <van-button id="save" type="primary" native-type="submit">Save</van-button>
    <pre>{{ saved }}</pre>
  </van-form>
</template>

<script>
import Counter from '../components/Counter.vue'
import PotChoice from '../components/PotChoice.vue'

export default {
  components: { Counter, PotChoice },
  data: () => ({ saved: null, plant: { name: '', hardy: false, pot: 'Clay', stock: 1 } }),
}
</script>
