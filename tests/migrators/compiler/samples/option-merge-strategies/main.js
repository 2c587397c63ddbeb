import Vue from 'vue'
import Main from './Main.vue'

Vue.config.optionMergeStrategies.tags = (parent = [], child = []) => [...parent, ...child]

new Vue({ render: (h) => h(Main) }).$mount('#app')
