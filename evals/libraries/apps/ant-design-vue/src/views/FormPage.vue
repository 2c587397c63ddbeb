<template>
  <div>
    <a-form-model ref="form" :model="plant" :rules="rules">
      <a-form-model-item label="Name" prop="name"><a-input id="name" v-model="plant.name" /></a-form-model-item>
      <a-form-model-item label="Light">
        <a-select v-model="plant.light" class="light">
          <a-select-option v-for="light in ['Sun', 'Shade']" :key="light" :value="light">{{ light }}</a-select-option>
        </a-select>
      </a-form-model-item>
      <a-form-model-item label="Stock"><counter v-model="plant.stock" /></a-form-model-item>
      <a-checkbox v-model="plant.hardy">Hardy</a-checkbox>
      <a-button id="save" type="primary" @click="save">Save</a-button>
    </a-form-model>
    <a-form :form="signup" layout="inline" @submit.prevent="subscribe">
      <a-form-item>
        <a-input v-decorator="['email', { rules: [{ required: true, message: 'An address is needed' }] }]" />
      </a-form-item>
      <a-button id="subscribe" html-type="submit">Subscribe</a-button>
    </a-form>
    <pre>{{ outcome }}</pre>
  </div>
</template>

<script>
import Counter from '../components/Counter.vue'

export default {
  components: { Counter },
  data() {
    return {
      outcome: null,
      plant: { name: '', light: 'Sun', hardy: false, stock: 1 },
      rules: { name: [{ required: true, message: 'A name is needed', trigger: 'change' }] },
      signup: this.$form.createForm(this),
    }
  },
  methods: {
    save() {
      this.$refs.form.validate((valid) => (this.outcome = valid ? this.plant : 'invalid'))
    },
    subscribe() {
      this.signup.validateFields((errors, values) => (this.outcome = errors ? 'no address' : values))
    },
  },
}
</script>
