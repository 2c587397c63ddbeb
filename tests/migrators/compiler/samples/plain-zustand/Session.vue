<template>
  <div>
    <p>{{ name }} {{ visits }}</p>
    <button id="sign-in" @click="enter">In</button>
    <button id="rename" @click="rename">Rename</button>
    <button id="by-script" @click="lapse">Expire</button>
    <button id="sign-out" @click="leave">Out</button>
  </div>
</template>

<script>
import { mapActions, mapGetters, mapState } from 'vuex'
import { expire } from './api'
import { log } from './log'

export default {
  computed: { ...mapGetters(['name']), ...mapState('session', ['visits']) },
  methods: {
    ...mapActions('session', ['signIn']),
    async enter() {
      log(await this.signIn('Ada'), this.name)
    },
    rename() {
      this.$store.commit('session/setName', `${this.name}!`)
      log(this.name, this.visits)
    },
    lapse() {
      expire()
      log(this.name)
    },
    leave() {
      this.$store.dispatch('session/reset').then(() => log('left', this.name))
    },
  },
}
</script>
