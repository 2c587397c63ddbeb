import Vue from 'vue'
import Main from './Main.vue'
import store from './store'

new Vue({ store, render: (h) => h(Main) }).$mount('#app')
