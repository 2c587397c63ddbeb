import Vue from 'vue'
import Main from './Main.vue'

Vue.prototype.$hub = new Vue()

new Vue({ render: (h) => h(Main) }).$mount('#app')
