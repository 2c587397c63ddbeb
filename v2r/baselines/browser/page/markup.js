// The elements as a stylesheet's selectors would see them, for when a stylesheet is missing.
import { everything } from './elements.js';

export const { markup, refusedStylesheets } = (() => {
  const UNSTYLED = 'script, style, link, noscript, template';
  // React copies a control's state into these attributes, and Vue does not. The state is compared.
  const STATE = /^(value|checked|selected)$/;
  // Each bundler names files in its own way, and inlines other ones.
  const SOURCE = /^(src|srcset|poster|data-src)$/;
  const OUTSIDE = /^(https?:)?\/\/(?!app\.localhost)/;
  const BUILT_FILE = /^(data|blob):|[.-][\w-]{7,}\.(?!html?$)\w{2,5}$/;
  const refused = new Set();

  // A copy that fails its `integrity` check has arrived, as far as the network knows.
  // Other links tell nothing: they also report an error when a list of fonts that they import fails.
  const isChecked = (link) =>
    link.relList?.contains('stylesheet') && link.integrity && OUTSIDE.test(link.href);
  window.addEventListener('error', ({ target }) => isChecked(target) && refused.add(target.href), true);

  /** Libraries count a popup's z-index up from 2000. Only the order matters, and that shows. */
  const styleValue = (key, value) =>
    key === 'z-index' && value >= 2000 ? 'a popup' : value.replace(/url\(.*\)/, 'url()');

  function valueOf(element, { name, value }) {
    if (name === 'class') return [...element.classList].sort().join(' ');
    if (name === 'style') {
      const { style } = element;
      const declaration = (key) =>
        `${key}: ${styleValue(key, style.getPropertyValue(key))}${style.getPropertyPriority(key)}`;
      return [...style].map(declaration).sort().join('; ');
    }
    const isFile = SOURCE.test(name) || (name.endsWith('href') && BUILT_FILE.test(value));
    if (value && isFile && !OUTSIDE.test(value)) return 'a file of the app';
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

  // A sheet of icons is the bundler's work, in the bundler's order.
  const isSprite = (element) =>
    element.closest('body > svg')?.querySelector(':scope > symbol, :scope > defs > symbol');

  const markup = () =>
    [document.documentElement, document.body, ...everything()]
      .filter((element) => element && !element.matches(UNSTYLED) && !isSprite(element))
      .map(lineOf);

  return { markup, refusedStylesheets: () => [...refused] };
})();
