<template>
  <form @submit.prevent="logIn">
    <input v-model="password" type="password" aria-label="Password" />
    <button>Log in</button>
  </form>
</template>

<script>
import { call, setToken } from '../api'

export default {
  data: () => ({ password: '' }),
  methods: {
    async logIn() {
      const { token } = await call('/login', this.password)
      if (!token) return
      setToken(token)
      this.$router.push('/')
    },
  },
}
</script>
