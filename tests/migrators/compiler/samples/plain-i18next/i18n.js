import Vue from 'vue'
import VueI18n from 'vue-i18n'
import de from './de.json'

Vue.use(VueI18n)

const en = {
  cart: { count: '{count} <items> for {name}', empty: '' },
  'only.english': 'Help: {topic}',
}

export default new VueI18n({ locale: 'en', fallbackLocale: 'en', messages: { en, de } })
