import Vue from 'vue'
import VueI18n from 'vue-i18n'
import Main from './Main.vue'
import en from './en.json'

Vue.use(VueI18n)

const i18n = new VueI18n({
  locale: 'en',
  fallbackLocale: 'en',
  messages: { en, de: { hello: 'Hallo {name}', cars: 'kein Auto | ein Auto | {count} Autos' } },
  dateTimeFormats: { en: { short: { month: 'short', day: 'numeric', timeZone: 'UTC' } } },
  numberFormats: { en: { money: { style: 'currency', currency: 'USD' } }, de: { money: { style: 'currency', currency: 'EUR' } } },
})

new Vue({ i18n, render: (h) => h(Main) }).$mount('#app')
