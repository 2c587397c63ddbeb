import Vue from 'vue'
import VueRouter from 'vue-router'
import Badge from './Badge.vue'
import Heir from './Heir.vue'
import Main from './Main.vue'
import Page from './Page.vue'

Vue.use(VueRouter)
Vue.component('Badge', Badge)
Vue.component(Heir.name, Heir)
Vue.component('Late', { data: () => ({ word: 'late' }), template: ['<i>', '{{ word }}', '</i>'].join('') })

const inner = { path: 'inner', component: { render: (h) => h('p', 'Inner') } }
const routes = [
  { path: '/', component: { render: (h) => h('p', 'Home') }, alias: '/home' },
  { path: '/page', component: Page, props: { title: 'Page' }, children: [inner] },
]

new Vue({ router: new VueRouter({ routes }), render: (h) => h(Main) }).$mount('#app')
