// Translation against vue-i18n itself.
import I18n from '@v2r/i18n';
import Vue from 'vue';
import VueI18n from 'vue-i18n';
import { beforeEach, expect, test, vi } from 'vitest';
import { seeded, seeds } from '../seeded.js';

Vue.use(VueI18n);
beforeEach(() => vi.spyOn(console, 'warn').mockImplementation(() => {}));

const LOCALES = ['en', 'en-US', 'de', 'de-AT', 'zh'];
const PIECES = [
  'Hi ',
  '{name}',
  '%{name}',
  '{0}',
  '{1}',
  '{n}',
  '{count}',
  '{ odd }',
  ' | ',
  ' | ',
  '5% ',
  '@:word ',
  '@.upper:word ',
  '@.twice:(group.inner)',
  '@:absent ',
];
const KEYS = [
  'a',
  'b',
  'group.inner',
  'group',
  'list[1]',
  'list.0',
  "group['x.y']",
  'flat.key',
  'Two words.',
  'fn',
  'none {name}',
  '',
];

function randomMessages(random) {
  const text = () => random.times(4, () => random.pick(PIECES)).join('');
  const all = {
    a: text(),
    b: text(),
    group: { inner: 'inner', 'x.y': text() },
    list: [text(), text()],
    'flat.key': text(),
    'Two words.': text(),
    fn: ({ named, list }) => `${named('name')} ${list(0)}`,
  };
  return { word: 'word {name}', ...Object.fromEntries(Object.entries(all).filter(() => random.chance(0.7))) };
}

test.each(seeds(100))('random messages translate as in vue-i18n (seed %i)', (seed) => {
  const run = (Class) => {
    const random = seeded(seed);
    const i18n = new Class({
      locale: random.pick(LOCALES),
      fallbackLocale: random.pick([undefined, false, 'zh', ['de-AT!', 'zh'], { 'de-AT': ['zh'], default: ['en'] }]),
      messages: Object.fromEntries(
        LOCALES.filter(() => random.chance(0.7)).map((each) => [each, randomMessages(random)]),
      ),
      modifiers: { twice: (text) => text + text },
      pluralizationRules: { zh: () => 0 },
      formatFallbackMessages: random.chance(0.3),
      escapeParameterHtml: random.chance(0.3),
      missing: random.chance(0.3) ? (locale, key) => `${locale}?${key}` : undefined,
      postTranslation: random.chance(0.2) ? (text) => (typeof text === 'string' ? text.trim() : text) : undefined,
    });
    const args = () => random.pick([[], [{ name: '<b>' }], [['x', 2]], ['de'], ['zh', { name: 'N', n: 'many' }]]);
    const steps = [
      () => i18n.t(random.pick(KEYS), ...args()),
      () => i18n.t(random.pick(KEYS), ...args()),
      () => i18n.tc(random.pick(KEYS), random.pick([undefined, 0, 1, 2, -1, 11]), ...args()),
      () => i18n.te(random.pick(KEYS), random.pick([undefined, 'de'])),
      () => i18n.i(random.pick(KEYS), undefined, { name: 5 }),
      () => (i18n.locale = random.pick(LOCALES)),
      () => i18n.mergeLocaleMessage(random.pick(LOCALES), { a: 'merged', group: { more: 'more' } }),
      () => i18n.availableLocales,
    ];
    return seeds(40).map(() => JSON.stringify(random.pick(steps)()));
  };
  expect(run(I18n)).toEqual(run(VueI18n));
});

test('dates and numbers format as in vue-i18n', () => {
  const run = (Class) => {
    const i18n = new Class({
      locale: 'de',
      fallbackLocale: 'en',
      dateTimeFormats: { en: { long: { month: 'long', day: 'numeric' } } },
      numberFormats: { de: { money: { style: 'currency', currency: 'EUR' } } },
    });
    i18n.mergeNumberFormat('en', { money: { style: 'currency', currency: 'USD' } });
    i18n.setDateTimeFormat('fr', { long: { month: 'short' } });
    const day = new Date(2020, 1, 3);
    return [
      [[], ['long'], ['long', 'fr'], [{ key: 'long', year: 'numeric' }], ['absent']].map((args) =>
        i18n.d(day, ...args),
      ),
      [[], ['money'], ['money', 'en'], [{ key: 'money', currency: 'JPY' }], ['absent']].map((args) =>
        i18n.n(1234.5, ...args),
      ),
    ];
  };
  expect(run(I18n)).toEqual(run(VueI18n));
});
