<template>
  <div>
    <router-link id="admin" to="/admin?a;b">Admin</router-link><router-link id="nested" to="/admin/users">Users</router-link>
    <button id="grant" @click="grant">Grant</button><button id="reset" @click="revoke">Reset</button>
    <p>{{ $router.options.routes.length }} {{ $route.query.raw }} {{ paths }}</p>
    <router-view />
  </div>
</template>

<script>
import Page from './Page.vue'
import { reset } from './router'

export default {
  data: () => ({ paths: '' }),
  methods: {
    grant() {
      this.$router.addRoutes([{ path: '/admin', name: 'admin', component: Page, props: { text: 'admin' } }])
      this.$router.addRoute('admin', { path: 'users', component: Page, props: { text: 'users' } })
      this.paths = this.$router.getRoutes().map((record) => record.path).join()
    },
    revoke() {
      reset()
      this.$router.push('/admin')
    },
  },
}
</script>
