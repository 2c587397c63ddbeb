// Which of the rules that depend on an element's surroundings apply within a part of the page.

export const rulesMatching = (() => {
  const BEYOND_ITSELF = /[\s>+~:]/;
  const PSEUDO_ELEMENT = /::.*|:(before|after|first-line|first-letter)$/s;
  const listed = new WeakMap();

  /** A tag or `.class` that the selector's subject must have. Empty if that is not plain. */
  function keyOf(selector) {
    let bare = selector.replace(/\[[^\]]*\]/g, '');
    for (let before; bare !== before; ) [before, bare] = [bare, bare.replace(/\([^()]*\)/g, '')];
    const subject = selector.includes('\\') ? '' : bare.split(/[\s>+~]/).at(-1);
    return (/\.[\w-]+(?=$|[.:#])/.exec(subject) ?? /^[a-z\d-]+(?=$|[.:#])/.exec(subject))?.[0] ?? '';
  }

  function* selectorsIn(rules) {
    for (const rule of rules) {
      const isNested = rule.selectorText && rule.cssRules?.length;
      if (isNested || /Container|Scope|Import/.test(rule.constructor.name)) throw new Error('not plain');
      if (!rule.selectorText) yield* selectorsIn(rule.cssRules ?? []);
      else if (rule instanceof CSSStyleRule)
        for (const each of rule.selectorText.split(/,\s*(?![^(]*\))/).filter((text) => BEYOND_ITSELF.test(text))) {
          const selector = each.replace(PSEUDO_ELEMENT, '').replace(/(^|\s)$/, '$1*');
          yield [selector, keyOf(selector)];
        }
    }
  }

  function selectorsOf(sheet) {
    const count = sheet.cssRules.length;
    if (listed.get(sheet)?.count !== count) listed.set(sheet, { count, all: new Map(selectorsIn(sheet.cssRules)) });
    return [...listed.get(sheet).all];
  }

  /** `elements` are the `roots` and all within them. Null if the stylesheets do not tell. */
  return (roots, elements) => {
    const places = new Map(elements.map((each, index) => [each, index]));
    const keysOf = (element) => [element.localName, ...[...element.classList].map((name) => `.${name}`)];
    const keys = new Set(['', ...elements.flatMap(keysOf)]);
    const matches = (selector) => (root) =>
      [root.matches(selector), ...[...root.querySelectorAll(selector)].map((each) => places.get(each))].join();
    try {
      return [...document.styleSheets]
        .flatMap(selectorsOf)
        .filter(([, key]) => keys.has(key))
        .map(([selector]) => roots.map(matches(selector)));
    } catch {
      return null;
    }
  };
})();
