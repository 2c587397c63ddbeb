import Vue from 'vue'
import Router from 'vue-router'
import Page from './Page.vue'

Vue.use(Router)

const create = () =>
  new Router({
    routes: [{ path: '/', component: Page, props: { text: 'home' } }, { path: '*', component: Page, props: { text: 'lost' } }],
    parseQuery: (text) => (text ? { raw: text } : {}),
    stringifyQuery: ({ raw }) => (raw ? `?${raw}` : ''),
  })
const router = create()

export function reset() {
  router.matcher = create().matcher
}

export default router
