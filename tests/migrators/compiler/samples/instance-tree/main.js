import Vue from 'vue'
import Main from './Main.vue'

new Vue({ data: { brand: 'Acme' }, methods: { rename() { this.brand += '!' } }, render: (h) => h(Main) }).$mount('#app')
