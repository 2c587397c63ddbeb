<template>
  <div>
    <input id="email" v-model="email" v-validate="'required|email'" name="email" />
    <el-input id="code" v-model="code" v-validate="'digits:3'" name="code" />
    <p>{{ errors.all().join(' ') }}</p>
    <input id="name" v-model="$v.name.$model" />
    <p>{{ $v.name.$error ? 'Too short' : 'Fine' }}</p>
    <validation-provider v-slot="{ errors: [problem] }" name="shelf" rules="numeric">
      <input id="shelf" v-model="shelf" /> {{ problem }}
    </validation-provider>
    <validation-provider v-slot="{ errors: [problem] }" name="bed" rules="numeric">
      <el-input id="bed" v-model="bed" /> {{ problem }}
    </validation-provider>
    <button id="check" @click="check">Check: {{ outcome }}</button>
  </div>
</template>

<script>
import { ValidationProvider } from 'vee-validate'

export default {
  components: { ValidationProvider },
  $_veeValidate: { validator: 'new' },
  data: () => ({ email: '', code: '', name: '', shelf: '', bed: '', outcome: '' }),
  validations: { name: { long: (name) => name.length > 2 } },
  methods: {
    async check() {
      this.$v.$touch()
      this.outcome = [await this.$validator.validateAll(), !this.$v.$invalid].join(' and ')
    },
  },
}
</script>
