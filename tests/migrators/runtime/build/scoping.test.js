// @vitest-environment node
import { describe, expect, test } from 'vitest';
import { compileStyle } from 'vue/compiler-sfc';
import { parse } from '@v2r/build/ast';
import { scopeCss } from '@v2r/build/scopeCss';
import { scopeJsx } from '@v2r/build/scopeJsx';
import { seeded, seeds } from '../seeded';

const SCOPE = 'data-v-1';
const byVue = (source) => compileStyle({ source, id: SCOPE, filename: 'a.css', scoped: true }).code;
const tidy = (css) =>
  css
    .replace(/\s+/g, ' ')
    .replace(/ ?([{},;>+~]) ?/g, '$1')
    .trim();

function selector(random) {
  const compound = () =>
    random.pick(['p', '*', '', '']) +
      random.pick(['.a', '#b', '[c="d e"]', '.a.b', '']) +
      random.pick(['', '', ':hover', '::before', ':not(.x)', ':nth-child(2n+1)']) || 'i';
  const chain = () =>
    [compound(), ...random.times(2, () => random.pick([' ', ' > ', '+', ' ~ ']) + compound())].join(
      '',
    );
  const start = random.chance(0.8) ? chain() : '';
  return random.pick([
    chain(),
    chain(),
    `${start} >>> ${chain()}`,
    `${start} /deep/ ${chain()}`,
    `${start} ::v-deep ${chain()}`,
    `${start}::v-deep ${chain()}`,
    `${start} ::v-deep > ${chain()}`,
    `${start} :deep(${chain()})`,
    `${start}:deep(${chain()})`,
  ]);
}

describe('scoped rules', () => {
  test('select what Vue makes them select', () => {
    for (const seed of seeds(600)) {
      const random = seeded(seed);
      const rule = `${selector(random)}, ${selector(random)} { color: red }`;
      const css = random.chance(0.3) ? `@media (min-width: 1px) { ${rule} }` : rule;
      expect(tidy(scopeCss(css, SCOPE)), css).toBe(tidy(byVue(css)));
    }
  });

  test('rename only the animations that the stylesheet defines', () => {
    const css =
      'a { animation: 1s spin, fade 2s } @keyframes spin { from { top: 0 } 50% { top: 1px } }';
    expect(tidy(scopeCss(css, SCOPE))).toBe(tidy(byVue(css)));
  });
});

describe('scoped elements', () => {
  const scoped = (code) => scopeJsx(code, parse('a.jsx', code), 's').toString().split('\n')[0];

  test.each([
    ['<><b title="中😀" /><Card /></>', '<><b s="" title="中😀" /><Card s="" /></>'],
    ['<Fragment key={__SCOPE_ID__} />', '<Fragment key={"s"} />'],
    ['<p>{on && children}</p>', '<p s="">{on && __withScope(children, "s")}</p>'],
    ['<p>{top ?? <i />}</p>', '<p s="">{__withScope(top, "s") ?? <i s="" />}</p>'],
    ['<p>{all.map(() => <i />)}</p>', '<p s="">{all.map(() => <i s="" />)}</p>'],
    ['<Card><p>{children}</p></Card>', '<Card s=""><p s="">{children}</p></Card>'],
  ])('%s', (code, expected) => {
    expect(scoped(code)).toBe(expected);
  });
});
