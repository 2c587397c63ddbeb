import Vue from 'vue'
import Vant from 'vant'
import 'vant/lib/index.css'
import App from './App.vue'
import router from './router'

Vue.use(Vant)

new Vue({ router, render: (h) => h(App) }).$mount('#app')
