import Vue from 'vue'
import Router from 'vue-router'
import Child from './Child.vue'
import Main from './Main.vue'
import Section from './Section.vue'

Vue.use(Router)

const children = [{ path: 'child', components: { default: Child, aside: Child } }]
const router = new Router({ routes: [{ path: '/', component: Section, children }] })

new Vue({ router, render: (h) => h(Main) }).$mount('#app')
