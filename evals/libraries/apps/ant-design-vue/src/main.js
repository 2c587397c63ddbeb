import Vue from 'vue'
import Antd from 'ant-design-vue/dist/antd.js'
import 'ant-design-vue/dist/antd.css'
import App from './App.vue'
import router from './router'

Vue.use(Antd)

new Vue({ router, render: (h) => h(App) }).$mount('#app')
