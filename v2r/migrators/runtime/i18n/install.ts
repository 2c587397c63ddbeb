// Gives every model `$i18n`, `$t` and their kin.
import { watch } from '../reactivity/watch';
import { I18nNumber, I18nText } from './components';
import { translated } from './directive';
import type { I18n } from './I18n';
import { mergeMessages } from './messages';
import type { I18nOptions, Loose } from './types';

/** What a component's own messages take from the app's, whatever they say themselves. */
const INHERITED = [
  'formatter',
  'fallbackLocale',
  'formatFallbackMessages',
  'pluralizationRules',
  'preserveDirectiveContent',
] as const;

function createLocal(model: Loose, Class: typeof I18n, own: I18nOptions, root: I18n | undefined): I18n {
  const inherited = root && Object.fromEntries(INHERITED.map((name) => [name, root[name]]));
  const messages = mergeMessages({}, own.messages, ...blocksOf(model), own.sharedMessages);
  const local = new Class({ ...own, ...inherited, messages }, root);
  if (root && local.sync) {
    const follow = (locale: string) => (local.locale = locale);
    follow(root.locale);
    model.$once(
      'hook:destroyed',
      watch(() => root.locale, follow),
    );
  }
  root?.options.componentInstanceCreatedListener?.(local, root);
  return local;
}

/** The messages of a component's `<i18n>` blocks. */
const blocksOf = (model: Loose): Loose[] =>
  (model.$options.__i18n ?? []).map((block: Loose) => (typeof block === 'string' ? JSON.parse(block) : block));

function i18nFor(model: Loose, Class: typeof I18n): I18n | undefined {
  const { i18n: own, __i18n: blocks } = model.$options;
  if (own instanceof Class) {
    for (const [locale, messages] of blocksOf(model).flatMap(Object.entries)) own.mergeLocaleMessage(locale, messages);
    return own;
  }
  const root = model.$root.$i18n;
  return own || blocks ? createLocal(model, Class, own ?? {}, root) : (root ?? model.$parent?.$i18n);
}

/** For anything that has `$i18n`. */
export const shortcuts: Record<string, (this: Loose, ...args: Loose[]) => Loose> = {
  $t(key, ...args) {
    return this.$i18n.translateFor(this, key, args);
  },
  $tc(key, choice, ...args) {
    return this.$i18n.pluralizeFor(this, key, choice, args);
  },
  $te(...args) {
    return this.$i18n.te(...args);
  },
  $d(...args) {
    return this.$i18n.d(...args);
  },
  $n(...args) {
    return this.$i18n.n(...args);
  },
};

export function install(runtime: Loose, Class: typeof I18n): void {
  // A directive in a component with no model has no way to its own root.
  let appI18n: I18n | undefined;
  Object.assign(runtime.prototype, shortcuts);
  runtime.mixin({
    beforeCreate(this: Loose) {
      const value = i18nFor(this, Class);
      if (this.$options.i18n === value) appI18n ??= value;
      Object.defineProperty(this, '$i18n', { value, configurable: true, writable: true });
    },
  });
  runtime.directive(
    't',
    translated(() => appI18n),
  );
  runtime.component('i18n', I18nText);
  runtime.component('i18n-n', I18nNumber);
}
