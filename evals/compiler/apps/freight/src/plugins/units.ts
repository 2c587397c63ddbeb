import type { PluginObject } from "vue";

declare module "vue/types/vue" {
  interface Vue {
    $kg(weight: number): string;
  }
}

export const UnitsPlugin: PluginObject<{ locale: string }> = {
  install(Vue, options) {
    const format = new Intl.NumberFormat(options?.locale);
    Vue.prototype.$kg = (weight: number) => `${format.format(weight)} kg`;
    Vue.filter("upper", (text: string) => text.toUpperCase());
  },
};
