import Vue from 'vue'
import Element from 'element-ui'
import locale from 'element-ui/lib/locale/lang/en'
import 'element-ui/lib/theme-chalk/index.css'
import { createPinia, PiniaVuePlugin } from 'pinia'
import PortalVue from 'portal-vue'
import VeeValidate from 'vee-validate'
import Lazyload from 'vue-lazyload'
import VueMeta from 'vue-meta'
import Vuelidate from 'vuelidate'
import App from './App.vue'
import router from './router'

Vue.use(Element, { locale })
Vue.use(PiniaVuePlugin)
Vue.use(PortalVue)
Vue.use(VeeValidate, { fieldsBagName: 'checked', inject: false })
Vue.use(Lazyload)
Vue.use(VueMeta)
Vue.use(Vuelidate)

new Vue({ router, pinia: createPinia(), render: (h) => h(App) }).$mount('#app')
