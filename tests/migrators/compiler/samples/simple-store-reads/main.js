import Vue from 'vue'
import Main from './Main.vue'
import store from './store'

new Vue({ el: '#app', store, render: (h) => h(Main) })
