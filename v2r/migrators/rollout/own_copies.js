// Where both builds have a file with different content, this leads React to its own copy.
// An address may be put together at run time, so it is changed as the page uses it.

const ADDRESS_ATTRIBUTES = ['src', 'srcset', 'href', 'xlink:href', 'poster', 'data'];
const HAS_ADDRESS = ['Image', 'Source', 'Media', 'Video', 'Track', 'Script', 'Link', 'Anchor', 'Object', 'Embed', 'IFrame'];

/** `names` has each copy's path, by the path that React asks for. Returns the page to write. */
// eslint-disable-next-line no-unused-vars -- switch.js calls it.
function leadToOwnCopies(names, page, base) {
  const folders = [new URL('.', document.currentScript.src).href, `${location.origin}${base}/`];
  const copies = new Map();
  for (const folder of folders)
    for (const [path, name] of Object.entries(names)) copies.set(new URL(path, folder).href, new URL(name, folder).href);

  function own(address) {
    try {
      const { origin, pathname, search, hash } = new URL(address, document.baseURI);
      return copies.has(origin + pathname) ? copies.get(origin + pathname) + search + hash : address;
    } catch {
      return address;
    }
  }
  const inStyle = (css) => css.replace(/(url\(\s*["']?)([^"')]+)/gi, (_, start, address) => start + own(address));
  function inAttribute(name, value) {
    if (name === 'style') return inStyle(String(value));
    if (name === 'srcset') return String(value).replace(/[^\s,]+/g, own);
    return ADDRESS_ATTRIBUTES.includes(name) ? own(value) : value;
  }

  changeArguments(Element.prototype, 'setAttribute', (name, value) => [name, inAttribute(name, value)]);
  changeArguments(XMLHttpRequest.prototype, 'open', (method, address, ...more) => [method, own(address), ...more]);
  changeArguments(window, 'fetch', (asked, ...more) => [asked instanceof Request ? asked : own(asked), ...more]);
  changeArguments(window, 'open', (address, ...more) => [own(address), ...more]);
  for (const kind of ['Request', 'Audio', 'Worker'])
    window[kind] = new Proxy(window[kind], {
      construct: (Kind, given, Made) => Reflect.construct(Kind, given.map((each, index) => (index ? each : own(each))), Made),
    });
  for (const kind of HAS_ADDRESS) changeSetters(window[`HTML${kind}Element`].prototype, inAttribute);
  changeMarkup(inAttribute, inStyle);

  const inTag = (_, start, name, quote, value) => start + quote + inAttribute(name.toLowerCase(), value) + quote;
  return inStyle(page).replace(/(\s([\w:]+)\s*=\s*)(["'])(.*?)\3/g, inTag);
}

function changeArguments(owner, method, change) {
  const original = owner[method];
  owner[method] = function (...given) {
    return original.apply(this, change(...given));
  };
}

function changeSetters(prototype, inAttribute) {
  for (const name of ADDRESS_ATTRIBUTES) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
    if (!set) continue;
    Object.defineProperty(prototype, name, {
      set(value) {
        set.call(this, inAttribute(name, value));
        // Vite looks for a stylesheet by its old name, and a second copy would change the cascade.
        const isRepeated = this.rel === 'stylesheet' && [...document.styleSheets].some(({ href }) => href === this.href);
        if (isRepeated && !this.isConnected && this.getAttribute(name) !== value) this.media = 'not all';
      },
    });
  }
}

/** Styles and `innerHTML` pass no setter of ours. They are changed before the next paint. */
function changeMarkup(inAttribute, inStyle) {
  function change(element) {
    for (const attribute of element.attributes) {
      const value = inAttribute(attribute.name, attribute.value);
      if (value !== attribute.value) attribute.value = value;
    }
    const css = element.localName === 'style' && inStyle(element.textContent);
    if (css && css !== element.textContent) element.textContent = css;
  }
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (target instanceof Element) change(target);
      for (const node of addedNodes) if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(change);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['style', 'href'] });
}
