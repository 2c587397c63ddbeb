import Vue from 'vue'
import './before.css'
import Main from './Main.vue'
import './after.css'

new Vue({ render: (h) => h(Main) }).$mount('#app')
