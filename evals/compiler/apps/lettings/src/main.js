import Vue from 'vue';
import App from './App';
import router from './router';
import store from './store';
import './permission';
import './components/base';
import '@/styles/index.scss';
import directives from './directives';
import filters from './filters';
import Feedback from './plugins/feedback';
import * as api from 'api';

Vue.use(directives);
Vue.use(Feedback);
for (const key in filters) {
  Vue.filter(key, filters[key]);
}
Vue.prototype.$api = api;
Vue.prototype.$bus = new Vue();
Vue.config.productionTip = false;

/* eslint-disable no-new */
new Vue({
  el: '#app',
  router,
  store,
  created() {
    this.$store.dispatch('settings/restore');
  },
  render: h => h(App)
});
