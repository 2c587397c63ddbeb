import Vue from 'vue'
import Main from './Main.vue'
import * as filters from './filters'

Vue.filter('wrap-in', (value, left, right = left) => left + value + right)
Object.keys(filters).forEach((name) => Vue.filter(name, filters[name]))

new Vue({ render: (h) => h(Main) }).$mount('#app')
