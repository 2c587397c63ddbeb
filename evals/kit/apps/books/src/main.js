import ElementUI from 'element-ui'
import locale from 'element-ui/lib/locale/lang/en'
import 'element-ui/lib/theme-chalk/index.css'
import Vue from 'vue'
import VueRouter from 'vue-router'
import Vuex from 'vuex'
import App from './App.vue'
import BookList from './library/BookList.vue'
import createStore from './library/store'
import Login from './Login.vue'

Vue.use(ElementUI, { locale })
Vue.use(VueRouter)
Vue.use(Vuex)

const router = new VueRouter({
  routes: [
    { path: '/', component: BookList, meta: { title: 'Books' } },
    { path: '/login', component: Login, meta: { title: 'Goodbye' } },
  ],
})

new Vue({ router, store: createStore(), render: (h) => h(App) }).$mount('#app')
