import Vue from 'vue'
import i18n from './i18n'
import Main from './Main.vue'

new Vue({ i18n, render: (h) => h(Main) }).$mount('#app')
