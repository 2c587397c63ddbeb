/* eslint-disable @typescript-eslint/no-explicit-any -- messages and their values are the app's own */

/** A value whose type only the app knows. */
export type Loose = any;

export type Locale = string;
/** One locale, a list, or a list for each locale with `default` for the rest. */
export type FallbackLocale = Locale | Locale[] | false | Record<Locale, Locale[]>;
export type Values = Loose[] | Record<string, Loose>;
export type LocaleMessageObject = Record<string, Loose>;
export type LocaleMessages = Record<Locale, LocaleMessageObject>;
/** A string, unless the key names a group of messages. */
export type TranslateResult = Loose;
export type DateTimeFormats = Record<Locale, Record<string, Intl.DateTimeFormatOptions>>;
export type NumberFormats = Record<Locale, Record<string, Intl.NumberFormatOptions>>;
export type MissingHandler = (locale: Locale, key: string, model: Loose, values: Loose[]) => string | void;

export interface Formatter {
  /** The pieces of the finished message, or null to leave it to the built-in formatter. */
  interpolate(message: string, values: Values | undefined, key: string): Loose[] | null;
}

export interface I18nOptions {
  locale?: Locale;
  fallbackLocale?: FallbackLocale;
  messages?: LocaleMessages;
  sharedMessages?: LocaleMessages;
  dateTimeFormats?: DateTimeFormats;
  datetimeFormats?: DateTimeFormats;
  numberFormats?: NumberFormats;
  formatter?: Formatter;
  modifiers?: Record<string, (text: string) => string>;
  missing?: MissingHandler;
  postTranslation?: (text: Loose, key: string) => Loose;
  pluralizationRules?: Record<Locale, (choice: number, choices: number) => number>;
  /** For a component's own messages: look in the app's when a key is missing. */
  fallbackRoot?: boolean;
  fallbackRootWithEmptyString?: boolean;
  /** For a component's own messages: follow the app's locale. */
  sync?: boolean;
  formatFallbackMessages?: boolean;
  escapeParameterHtml?: boolean;
  preserveDirectiveContent?: boolean;
  componentInstanceCreatedListener?: (local: Loose, root: Loose) => void;
  /** These three are about development warnings, which this library does not print. */
  warnHtmlInMessage?: WarnHtmlInMessageLevel;
  silentTranslationWarn?: boolean | RegExp;
  silentFallbackWarn?: boolean | RegExp;
}

// The names that vue-i18n gives to these types.
export type Path = string;
export type Choice = number;
export type LocaleMessage = Loose;
export type LocaleMessageArray = LocaleMessage[];
export type MessageContext = { list(index: number): Loose; named(name: string): Loose; linked(key: string): Loose };
export type MessageFunction = (context: MessageContext) => string;
export type DateTimeFormatOptions = Intl.DateTimeFormatOptions;
export type DateTimeFormat = DateTimeFormats[Locale];
export type DateTimeFormatResult = string;
export type NumberFormatOptions = Intl.NumberFormatOptions;
export type NumberFormat = NumberFormats[Locale];
export type NumberFormatResult = string;
export type NumberFormatToPartsResult = Intl.NumberFormatPart[];
export type WarnHtmlInMessageLevel = 'off' | 'warn' | 'error';
export type PostTranslationHandler = NonNullable<I18nOptions['postTranslation']>;
export type IntlAvailability = { dateTimeFormat: boolean; numberFormat: boolean };
