import Vue from 'vue';
import Shell from './Shell.vue';
import i18n from './i18n';
import { router } from './router';
import { store } from './store';
import Panel from './ui/Panel.vue';
import './theme/base.less';

Vue.use(i18n);
Vue.component('Panel', Panel);

new Vue({ el: '#root', router, store, render: (h) => h(Shell) });
