<template>
  <div>
    <router-link id="home" to="/">Home</router-link>
    <router-link id="away" to="/away">Away</router-link>
    <button id="inspect" @click="inspect">Inspect</button>
    <button id="mask" @click="$router.history.updateRoute($router.match('/?masked=1'))">Mask</button>
    <button id="confirm" @click="confirm">Confirm</button>
    <p>{{ $route.fullPath }} {{ $store.state.cart.weight }}</p>
    <keep-alive><router-view /></keep-alive>
    <steps>
      <one-step v-focusable title="Mix" @done="log('own')">first</one-step>
      <b class="own" @click="log('own click')">note</b>
    </steps>
  </div>
</template>

<script>
import { log } from './log'
import OneStep from './OneStep.vue'
import Steps from './Steps'

export default {
  components: { OneStep, Steps },
  directives: { focusable: (element) => (element.tabIndex = 0) },
  computed: {
    word() {
      return 'word'
    },
  },
  methods: {
    log,
    async inspect() {
      const { $router: router, $store: store } = this
      const module = store._modulesNamespaceMap['cart/']
      module.context.commit('add')
      store._withCommit(() => log(store._committing, store.state.cart.weight++))
      log(Object.keys(store._modules.root._children), Object.keys(module._rawModule.getters))
      log(Object.keys(store._actions), store._mutations['cart/add'].length, Object.keys(store._wrappedGetters))
      log(store._vm['cart/double'], store._vm._data.$$state.cart.weight, await store.dispatch('cart/unit'))
      log(router.apps.length, router.history.router === router, this._routerRoot === this.$root)
      log(router.match('/away').matched[0].regex.keys.map((key) => key.name))
      log(this._isVue, this._inactive, this._isBeingDestroyed, this.$options.computed.word.call(this))
      log(this.$el.querySelector('.step').__vue__.title)
    },
    confirm() {
      const { history } = this.$router
      history.confirmTransition(this.$router.match('/?confirmed=1'), (route) => {
        history.updateRoute(route)
        history.ensureURL(true)
      })
    },
  },
}
</script>
