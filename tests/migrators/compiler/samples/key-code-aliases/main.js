import Vue from 'vue'
import Main from './Main.vue'

Vue.config.keyCodes = { rename: 113 }

new Vue({ render: (h) => h(Main) }).$mount('#app')
