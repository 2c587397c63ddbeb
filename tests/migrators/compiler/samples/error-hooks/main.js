import Vue from 'vue'
import Main from './Main.vue'
import { log } from './log'

Vue.config.errorHandler = (error, vm, info) => log('global', error.message, info)

new Vue({ render: (h) => h(Main) }).$mount('#app')
