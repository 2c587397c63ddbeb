import Vue from 'vue'
import Main from './Main.vue'

Vue.config.silent = true
Vue.config.devtools = false
Vue.config.performance = false
Vue.config.ignoredElements = [/^ion-/]
Vue.config.warnHandler = () => {}

new Vue({ render: (h) => h(Main) }).$mount('#app')
