import Vue from 'vue'
import Main from './Main'

const files = require.context('./base', false, /Base\w+\.vue$/)

files.keys().filter((path) => path.startsWith('./')).forEach((path) => {
  Vue.component(path.replace(/^\.\/|\.vue$/g, ''), files(path).default)
})

new Vue({ render: (h) => h(Main) }).$mount('#app')
