import Vue from 'vue'
import Router from 'vue-router'
import store from './store'
import Layout from './views/Layout.vue'

Vue.use(Router)

const view = name => () => import(`./views/${name}.vue`)
const page = (path, name, title, extra = {}) => ({ path, component: view(name), props: true, meta: { title, menu: !/[:/]/.test(path) }, ...extra })

export const pages = [
  page('overview', 'Overview', 'Overview'),
  page('products', 'Products', 'Products'),
  page('products/new', 'ProductForm', 'New product'),
  page('products/:id', 'ProductForm', 'Edit product', { name: 'product' }),
  page('categories', 'Categories', 'Categories'),
  page('stocktake', 'Stocktake', 'Stocktake'),
  page('orders', 'Orders', 'Orders'),
  page('orders/new', 'OrderEntry', 'New order'),
  page('orders/:id', 'Order', 'Order', { name: 'order' }),
  page('customers', 'Customers', 'Customers'),
  page('customers/:id', 'Customer', 'Customer'),
  page('invoices', 'Invoices', 'Invoices'),
  page('vans', 'Vans', 'Van loading'),
  page('returns', 'Returns', 'Returns'),
  page('reports', 'Reports', 'Reports'),
  page('settings', 'Settings', 'Settings'),
  page('audit', 'Audit', 'Audit', { meta: { title: 'Audit', menu: true, manager: true } })
]

const router = new Router({
  routes: [
    { path: '/login', component: view('Login'), meta: { title: 'Sign in' } },
    { path: '/', component: Layout, redirect: '/overview', children: pages },
    { path: '*', redirect: '/' }
  ]
})

router.beforeEach(async (to, from, next) => {
  if (!store.state.ready) await store.dispatch('boot')
  if (to.matched.some(r => r.meta.manager) && store.getters.role !== 'manager') next({ path: '/login', query: { redirect: to.fullPath } })
  else next()
})
router.afterEach(to => { document.title = `${to.meta.title} - Wholesale Office` })

export default router
