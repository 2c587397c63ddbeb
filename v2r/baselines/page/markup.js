// The elements as a stylesheet's selectors would see them, for when a stylesheet is missing.
import { everything } from './elements.js';

export const { markup, refusedStylesheets } = (() => {
  const UNSTYLED = 'script, style, link, noscript, template';
  // React copies a control's state into these attributes, and Vue does not. The state is compared.
  const STATE = /^(value|checked|selected)$/;
  const BUILT_FILE = /(data:|blob:|^|(?<=url\(["']?))[^\s"']*[.-](?=[\w-]*[\dA-Z])[\w-]{6,}\.\w{2,5}\b|(data|blob):[^"]*/g;
  const refused = new Set();

  // A copy that fails its `integrity` check has arrived, as far as the network knows.
  window.addEventListener(
    'error',
    ({ target }) => target.relList?.contains('stylesheet') && refused.add(target.href),
    true,
  );

  function valueOf(element, { name, value }) {
    if (name === 'class') return [...element.classList].sort().join(' ');
    if (name === 'style') {
      const declared = [...element.style].map((key) => `${key}: ${element.style.getPropertyValue(key)}`);
      return declared.map((each) => each.replace(/url\(.*\)/, 'url()')).sort().join('; ');
    }
    if (/^(src|srcset|poster|href|data-src)$/.test(name)) return value.replace(BUILT_FILE, 'a built file');
    // Vue writes disabled="disabled", and React disabled="".
    return value === name ? '' : value;
  }

  function lineOf(element) {
    const isControl = element.matches('input, textarea, select, option');
    const attributes = [...element.attributes]
      .filter(({ name }) => !name.startsWith('data-v-') && !(isControl && STATE.test(name)))
      .map((attribute) => [attribute.name, valueOf(element, attribute)])
      .filter(([name, value]) => value || !['class', 'style'].includes(name))
      .map(([name, value]) => (value ? `${name}=${JSON.stringify(value)}` : name));
    let depth = 0;
    for (let outer = element; outer.parentElement; outer = outer.parentElement) depth++;
    return `<${[element.localName, ...attributes.sort()].join(' ')}> at depth ${depth}`.toWellFormed();
  }

  const markup = () =>
    [document.documentElement, document.body, ...everything()]
      .filter((element) => element && !element.matches(UNSTYLED))
      .map(lineOf);

  return { markup, refusedStylesheets: () => [...refused] };
})();
