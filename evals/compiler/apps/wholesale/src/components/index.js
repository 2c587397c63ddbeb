import Vue from 'vue'

const files = require.context('.', false, /W\w+\.vue$/)
files.keys().forEach(key => Vue.component(key.slice(2, -4), files(key).default))
