// Gives models `$t` and `$i18n` in an app whose translations are i18next's.
import { Runtime } from '../model/Runtime';
import { Dep } from '../reactivity/tracking';
import type { Loose } from './types';

export function shareWithModels(i18next: Loose): void {
  const language = new Dep();
  i18next.on('languageChanged', () => language.notify());
  const $i18n = {
    get locale(): string {
      language.depend();
      return i18next.language;
    },
    set locale(next) {
      i18next.changeLanguage(next);
    },
    t: (key: string, replace?: object): Loose => i18next.t(key, { lng: $i18n.locale, replace }),
  };
  Object.assign(Runtime.prototype, { $i18n, $t: $i18n.t });
}
