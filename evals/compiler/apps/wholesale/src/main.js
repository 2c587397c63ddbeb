import Vue from 'vue'
import App from './App.vue'
import router from './router'
import store from './store'
import * as filters from './filters'
import directives from './directives'
import confirm from './plugins/confirm'
import './components'
import './styles/index.scss'

Object.keys(filters).forEach(key => Vue.filter(key, filters[key]))
Vue.use(directives)
Vue.use(confirm)
Vue.prototype.$bus = new Vue()
Vue.mixin({
  methods: {
    notify (text) { this.$bus.$emit('notify', text) }
  }
})
Vue.config.productionTip = false

new Vue({ router, store, render: h => h(App) }).$mount('#app')
