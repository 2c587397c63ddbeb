import { defineReactive, set } from '../reactivity/observe';
import { watch } from '../reactivity/watch';
import { install } from './install';
import { escapeValues, isObject, localeChain, mergeMessages, valueAt } from './messages';
import { substitute, translate, type Request } from './translate';
import type {
  DateTimeFormats,
  FallbackLocale,
  Formatter,
  I18nOptions,
  Locale,
  LocaleMessageObject,
  LocaleMessages,
  Loose,
  MissingHandler,
  NumberFormats,
  TranslateResult,
  Values,
} from './types';

/** `(values)`, `(locale)` or `(locale, values)`. */
function readArguments(args: Loose[]): { locale?: Locale; values?: Values } {
  const values = args.length <= 2 ? args.at(-1) : undefined;
  return { locale: typeof args[0] === 'string' ? args[0] : undefined, values: isObject(values) ? values : undefined };
}

/** `(key)`, `(key, locale)` or `({ key, locale, ...Intl options })`. */
function readFormatArguments([first, second]: Loose[]): { key?: string; locale?: Locale } {
  return isObject(first) ? first : { key: first, locale: second };
}

const clone = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Messages in several languages and a reactive current locale, with the API of vue-i18n 8. */
export class I18n {
  /** The vue-i18n release whose API this has. */
  static readonly version = '8.28.2';
  static readonly availabilities = { dateTimeFormat: true, numberFormat: true };

  static install(runtime: Loose): void {
    install(runtime, I18n);
  }

  locale: Locale;
  fallbackLocale: FallbackLocale;
  missing: MissingHandler | undefined;
  formatter: Formatter | undefined;
  formatFallbackMessages: boolean;
  postTranslation: I18nOptions['postTranslation'];
  pluralizationRules: NonNullable<I18nOptions['pluralizationRules']>;
  preserveDirectiveContent: boolean;
  /** For a component's own messages: whether the locale follows the app's. */
  sync: boolean;
  silentTranslationWarn: boolean | RegExp;
  silentFallbackWarn: boolean | RegExp;
  warnHtmlInMessage: string;

  readonly options: I18nOptions;
  /** The live messages. `messages` is a copy. */
  readonly catalogue: LocaleMessages;
  private readonly formats: { dates: DateTimeFormats; numbers: NumberFormats };
  /** For a component's own messages, those of the app. */
  private readonly root: I18n | undefined;

  constructor(options: I18nOptions = {}, root?: I18n) {
    this.options = options;
    this.root = root;
    this.locale = options.locale || 'en-US';
    this.fallbackLocale = options.fallbackLocale === false ? false : options.fallbackLocale || 'en-US';
    this.catalogue = options.messages ?? {};
    this.formats = {
      dates: options.dateTimeFormats ?? options.datetimeFormats ?? {},
      numbers: options.numberFormats ?? {},
    };
    this.missing = options.missing;
    this.formatter = options.formatter;
    this.formatFallbackMessages = options.formatFallbackMessages ?? false;
    this.postTranslation = options.postTranslation;
    this.pluralizationRules = options.pluralizationRules ?? {};
    this.preserveDirectiveContent = options.preserveDirectiveContent ?? false;
    this.sync = options.sync ?? true;
    this.silentTranslationWarn = options.silentTranslationWarn ?? false;
    this.silentFallbackWarn = options.silentFallbackWarn ?? false;
    this.warnHtmlInMessage = options.warnHtmlInMessage ?? 'off';
    for (const key of ['locale', 'fallbackLocale', 'catalogue', 'formats']) defineReactive(this, key, { deep: true });
  }

  /** Keeps the instance out of deep observation when an app puts it into its state. */
  get [Symbol.toStringTag](): string {
    return 'I18n';
  }

  /** The live settings, and `$watch('locale', …)` on them. */
  get vm(): Loose {
    const $watch = (name: string, callback: Loose, options?: Loose) => watch(() => this.vm[name], callback, options);
    const { locale, fallbackLocale, catalogue, formats } = this;
    return {
      $watch,
      locale,
      fallbackLocale,
      messages: catalogue,
      dateTimeFormats: formats.dates,
      numberFormats: formats.numbers,
    };
  }

  get messages(): LocaleMessages {
    return clone(this.catalogue);
  }

  get availableLocales(): Locale[] {
    return Object.keys(this.catalogue).sort();
  }

  get dateTimeFormats(): DateTimeFormats {
    return clone(this.formats.dates);
  }

  get numberFormats(): NumberFormats {
    return clone(this.formats.numbers);
  }

  t(key: string, ...args: Loose[]): TranslateResult {
    return this.translateFor(undefined, key, args);
  }

  /** Picks one of the forms in `'no cars | one car | {n} cars'`. */
  tc(key: string, choice?: number, ...args: Loose[]): TranslateResult {
    return this.pluralizeFor(undefined, key, choice, args);
  }

  /** Whether the locale has the key. Fallbacks do not count. */
  te(key: string, locale?: Locale): boolean {
    const messages = this.catalogue[locale || this.locale];
    return Boolean(messages && key) && ((valueAt(messages, key) ?? null) !== null || Boolean(messages[key]));
  }

  /** The message as a list of pieces, so that values may be elements. */
  i(key: string, locale?: Locale, values?: Values): Loose {
    if (!key) return '';
    const request = { i18n: this, locale: locale || this.locale, values, pieces: true };
    const result = translate(key, request);
    return this.rootFor(result)?.i(key, request.locale, values) ?? result ?? substitute(key, request, [values]);
  }

  d(value: number | Date, ...args: Loose[]): string {
    return this.formatterFor('dates', args)?.format(value) ?? '';
  }

  n(value: number, ...args: Loose[]): string {
    return this.formatterFor('numbers', args)?.format(value) ?? '';
  }

  numberParts(value: number, ...args: Loose[]): Intl.NumberFormatPart[] {
    return this.formatterFor('numbers', args)?.formatToParts(value) ?? [];
  }

  /** `t` on behalf of a model, which the `missing` handler gets to see. */
  translateFor(model: unknown, key: string, args: Loose[]): TranslateResult {
    if (!key) return '';
    const { locale, values } = readArguments(args);
    const escapes = values && this.options.escapeParameterHtml;
    const request: Request = {
      i18n: this,
      model,
      locale: locale || this.locale,
      values: escapes ? escapeValues(values) : values,
    };
    const found = translate(key, request);
    const root = this.rootFor(found);
    if (root) return root.translateFor(model, key, args);
    const result = found ?? substitute(key, request, args);
    return this.postTranslation ? this.postTranslation(result, key) : result;
  }

  pluralizeFor(model: unknown, key: string, choice = 1, args: Loose[]): TranslateResult {
    if (!key) return '';
    const { locale, values } = readArguments(args);
    const counted = { count: choice, n: choice, ...values };
    const message = this.translateFor(model, key, locale ? [locale, counted] : [counted]);
    if (!message || typeof message !== 'string') return null;
    const forms = message.split('|');
    const form = forms[this.getChoiceIndex(choice, forms.length)];
    return form ? form.trim() : message;
  }

  /** Which plural form a count takes. Apps may replace this on the prototype. */
  getChoiceIndex(choice: number, forms: number): number {
    const rule = this.pluralizationRules[this.locale];
    if (rule) return rule.call(this, choice, forms);
    const count = Math.abs(choice) || 0;
    if (forms === 2) return count > 0 && count <= 1 ? 0 : 1;
    return Math.min(count, 2);
  }

  /** The app's instance, if `result` is a miss that should be looked up there. */
  rootFor(result: unknown): I18n | undefined {
    const { fallbackRoot = true, fallbackRootWithEmptyString = true } = this.options;
    const missed = fallbackRootWithEmptyString ? !result : result === null || result === undefined;
    return missed && fallbackRoot ? this.root : undefined;
  }

  getLocaleMessage(locale: Locale): LocaleMessageObject {
    return clone(this.catalogue[locale] ?? {});
  }

  setLocaleMessage(locale: Locale, messages: LocaleMessageObject): void {
    set(this.catalogue, locale, messages);
  }

  mergeLocaleMessage(locale: Locale, messages: LocaleMessageObject): void {
    set(this.catalogue, locale, mergeMessages({}, this.catalogue[locale], messages));
  }

  getDateTimeFormat(locale: Locale): DateTimeFormats[Locale] {
    return clone(this.formats.dates[locale] ?? {});
  }

  setDateTimeFormat(locale: Locale, formats: DateTimeFormats[Locale]): void {
    set(this.formats.dates, locale, formats);
  }

  mergeDateTimeFormat(locale: Locale, formats: DateTimeFormats[Locale]): void {
    set(this.formats.dates, locale, mergeMessages({}, this.formats.dates[locale], formats));
  }

  getNumberFormat(locale: Locale): NumberFormats[Locale] {
    return clone(this.formats.numbers[locale] ?? {});
  }

  setNumberFormat(locale: Locale, formats: NumberFormats[Locale]): void {
    set(this.formats.numbers, locale, formats);
  }

  mergeNumberFormat(locale: Locale, formats: NumberFormats[Locale]): void {
    set(this.formats.numbers, locale, mergeMessages({}, this.formats.numbers[locale], formats));
  }

  private formatterFor(kind: 'dates' | 'numbers', args: Loose[]): Loose {
    const { key, locale: asked, ...overrides } = readFormatArguments(args);
    const Format: Loose = kind === 'dates' ? Intl.DateTimeFormat : Intl.NumberFormat;
    const locale = asked || this.locale;
    if (!key) return new Format(locale, overrides);
    const formats = this.formats[kind];
    const found = localeChain(locale, this.fallbackLocale).find((each) => formats[each]?.[key]);
    if (found) return new Format(found, { ...formats[found][key], ...overrides });
    return this.rootFor(null)?.formatterFor(kind, [{ key, locale, ...overrides }]);
  }
}

export const createI18n = (options?: I18nOptions): I18n => new I18n(options);
