import Vue from 'vue'
import Main from './Main.vue'
import Step from './Step.vue'

Vue.component('step', Step)

new Vue({ render: (h) => h(Main) }).$mount('#app')
