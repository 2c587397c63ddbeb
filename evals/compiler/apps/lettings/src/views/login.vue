<template>
  <base-form ref="loginForm" class="login" :model="form" :rules="rules" @submit="submit">
    <h2>{{ title }}</h2>
    <base-form-item label="User" prop="user"><base-input ref="user" v-model.trim="form.user" name="user" /></base-form-item>
    <base-form-item label="Password" prop="password">
      <base-input :key="type" ref="password" v-model="form.password" :type="type" name="password" />
      <a class="peek" @click="peek">{{ type === 'password' ? 'show' : 'hide' }}</a>
    </base-form-item>
    <base-button native-type="submit" type="primary" :loading="busy">Sign in</base-button>
  </base-form>
</template>

<script>
export default {
  data() {
    const longEnough = value => value.length >= 4;
    return {
      title: process.env.VUE_APP_TITLE,
      form: { user: '', password: '' },
      rules: {
        user: [{ required: true, message: 'Enter a user' }],
        password: [{ test: longEnough, message: 'Too short' }]
      },
      type: 'password',
      busy: false,
      redirect: undefined
    };
  },
  watch: {
    $route: {
      handler: function(route) {
        this.redirect = route.query && route.query.redirect;
      },
      immediate: true
    }
  },
  mounted() {
    this.$refs.user.focus();
  },
  methods: {
    peek() {
      this.type = this.type === 'password' ? 'text' : 'password';
      this.$nextTick(() => this.$refs.password.focus());
    },
    submit() {
      this.$refs['loginForm'].validate(valid => {
        if (!valid) return false;
        this.busy = true;
        this.$store.dispatch('user/login', this.form)
          .then(() => this.$router.push({ path: this.redirect || '/' }))
          .catch(err => this.$toast(err.message))
          .finally(() => { this.busy = false; });
      });
    }
  }
};
</script>

<style scoped>
.login { width: 480px; margin: 100px auto; }
</style>
