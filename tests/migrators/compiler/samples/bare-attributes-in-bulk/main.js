import Vue from 'vue'
import Main from './Main.vue'

for (const each of Object.values(import.meta.glob('./base/*.vue', { eager: true }))) {
  Vue.component(`Base${each.default.name}`, each.default)
}

new Vue({ render: (h) => h(Main) }).$mount('#app')
