<template>
  <w-form ref="form" :model="$data" :rules="rules" style="margin: 80px auto; width: 480px" @submit="submit">
    <h2>Manager sign-in</h2>
    <w-field label="Till code" prop="code">
      <w-input ref="code" v-model="code" :type="reveal ? 'text' : 'password'" name="code">
        <a slot="suffix" href="#" @click.prevent="reveal = !reveal">{{ reveal ? 'Hide' : 'Show' }}</a>
      </w-input>
    </w-field>
  </w-form>
</template>

<script>
export default {
  data: () => ({ code: '', reveal: false, rules: { code: v => /^\d{4}$/.test(v) || 'Four digits' } }),
  mounted () { this.$refs.code.focus() },
  methods: {
    submit () {
      this.$refs.form.validate(ok => {
        if (!ok) return
        this.$store.commit('session/SET_ROLE', 'manager')
        this.$router.replace(this.$route.query.redirect || '/')
      })
    }
  }
}
</script>
