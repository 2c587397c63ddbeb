import Vue from 'vue';
import Router from 'vue-router';
import Layout from '@/layout';

Vue.use(Router);

const originalPush = Router.prototype.push;
Router.prototype.push = function push(location) {
  return originalPush.call(this, location).catch(err => err);
};

const view = name => () => import(`@/views/${name}.vue`);

export const menu = [
  { path: 'dashboard', component: view('dashboard/index'), meta: { title: 'Dashboard' } },
  {
    path: 'homes',
    component: { render: h => h('router-view') },
    meta: { title: 'Homes' },
    children: [
      { path: '', name: 'HomeList', component: view('homes/list'), meta: { title: 'All homes' } },
      { path: 'new', component: view('homes/edit'), meta: { title: 'New home' }, hidden: true },
      { path: ':id', component: view('homes/detail'), props: true, meta: { title: 'Home' }, hidden: true },
      { path: 'gallery/all', component: view('homes/gallery'), meta: { title: 'Gallery' } }
    ]
  },
  { path: 'tenants', name: 'Tenants', component: () => import(/* webpackChunkName: "people" */ '@/views/tenants'), meta: { title: 'Tenants', cache: true } },
  { path: 'lease', component: resolve => require(['@/views/lease/wizard'], resolve), meta: { title: 'New lease' } },
  { path: 'invoice', component: view('money/invoice'), meta: { title: 'Invoice' } },
  { path: 'arrears', component: view('money/arrears'), meta: { title: 'Arrears' } },
  { path: 'repairs', component: view('repairs/board'), meta: { title: 'Repairs' } },
  { path: 'viewings', component: view('viewings/calendar'), meta: { title: 'Viewings' } },
  { path: 'documents', component: view('documents/index'), meta: { title: 'Documents' } },
  { path: 'inbox', component: view('inbox/index'), meta: { title: 'Inbox' } },
  { path: 'notices', component: view('notices/index'), meta: { title: 'Notices' } },
  { path: 'inspection', component: view('inspection/index'), meta: { title: 'Inspection' } },
  { path: 'settings', component: view('system/settings'), meta: { title: 'Settings' } },
  { path: 'roles', component: view('system/roles'), meta: { title: 'Roles', role: 'admin' } }
];

export default new Router({
  mode: 'history',
  base: process.env.BASE_URL,
  scrollBehavior: () => ({ y: 0 }),
  routes: [
    { path: '/login', component: view('login'), meta: { title: 'Sign in' } },
    { path: '/', component: Layout, redirect: '/dashboard', children: menu },
    { path: '*', component: view('404') }
  ]
});
