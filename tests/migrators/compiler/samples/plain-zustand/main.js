import Vue from 'vue'
import store from './store'
import Main from './Main.vue'

new Vue({ store, render: (h) => h(Main) }).$mount('#app')
