// Translation with the API of vue-i18n 8.
export { createI18n, I18n as default, I18n } from './I18n';
export type * from './types';
