import Vue from 'vue'
import Main from './Main.vue'
import Price from './Price.vue'
import units from './units'

Vue.config.productionTip = false
Vue.use(units, { symbol: '€' })
Vue.use(units, { symbol: 'ignored' })
Vue.use((App) => App.component(Price.name, Price))

new Vue({ render: (h) => h(Main) }).$mount('#app')
