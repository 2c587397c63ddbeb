import Vue from 'vue'
import VueI18n from 'vue-i18n'
import Main from './Main.vue'

Vue.use(VueI18n)

const messages = {
  en: { terms: 'Accept the {link} now', first: 'See {0}', hello: 'Hello {name}', title: 'Global' },
  de: { terms: '{link} annehmen', first: 'Siehe {0}', hello: 'Hallo {name}', title: 'Global' },
}

new Vue({ i18n: new VueI18n({ locale: 'en', messages }), render: (h) => h(Main) }).$mount('#app')
