import Vue from 'vue'
import * as directives from './directives'
import Main from './Main.vue'

Object.keys(directives).forEach((name) => Vue.directive(name, directives[name]))

new Vue({ render: (h) => h(Main) }).$mount('#app')
