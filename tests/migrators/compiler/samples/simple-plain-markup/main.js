import Vue from 'vue'
import Badge from './Badge.vue'
import * as formats from './formats'
import Main from './Main.vue'
import mark from './mark'

Vue.component(Badge.name, Badge)
Vue.directive('mark', mark)
Vue.filter('loud', (word) => `${word}!`)
Object.keys(formats).forEach((key) => {
  Vue.filter(key, formats[key])
})

new Vue({ render: (h) => h(Main) }).$mount('#app')
