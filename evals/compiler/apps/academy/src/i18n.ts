import Vue, { type PluginObject } from 'vue';

const files = import.meta.glob<Record<string, string>>('./locales/*.json', { eager: true, import: 'default' });
export const locale = Vue.observable({ code: 'en' });

export const t = (key: string, values: Record<string, unknown> = {}) =>
  files[`./locales/${locale.code}.json`][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

export default { install(V) { V.prototype.$t = t; } } as PluginObject<never>;
