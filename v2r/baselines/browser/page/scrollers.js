// Lays out the whole content of every scroller below the page, so that one picture takes it in.
// Each is lifted into the top layer, where nothing clips or covers it and it inherits as before.
import { real } from './clock.js';
import { everything, isVisible, nameOf } from './elements.js';
import { rulesMatching } from './selectors.js';

export const { unfold, fold, scrollersState } = (() => {
  const GAP = 8;
  const SMALLEST_WINDOW = 40;
  const LEAST_CLIPPED = 16;
  const LONG = 20_000;
  const FIELDS = 'textarea, select, iframe';
  const KEPT = `display color background-color padding-top padding-right padding-bottom padding-left
    border-top border-right border-bottom border-left`.split(/\s+/);
  const UNHEARD = `scroll scrollend beforetoggle toggle transitionrun transitionstart transitioncancel
    animationstart animationcancel mousemove mouseover mouseout mouseenter mouseleave pointermove
    pointerover pointerout pointerenter pointerleave`.split(/\s+/);
  const frame = () => new Promise(real.requestAnimationFrame);
  const isOn = window.matchMedia.bind(window);
  const touched = new Set();
  const lastly = [];
  let undo = null;

  // The app must not notice: it would load more rows, close a tooltip or redraw a chart.
  for (const type of UNHEARD)
    window.addEventListener(type, (event) => undo && event.stopImmediatePropagation(), true);
  const isOurs = (entry) => !entry.type || touched.has(entry.target);
  for (const name of ['ResizeObserver', 'IntersectionObserver', 'MutationObserver']) {
    const deafened = (callback) =>
      function (entries, observer) {
        const heard = undo ? entries.filter((entry) => !isOurs(entry)) : entries;
        if (heard.length) callback.call(this, heard, observer);
      };
    window[name] = new Proxy(window[name], {
      construct: (target, [callback, ...rest], kind) =>
        Reflect.construct(target, [deafened(callback), ...rest], kind),
    });
  }

  const allWithin = (root) =>
    everything(root).flatMap((each) => (each.shadowRoot ? [each, ...allWithin(each.shadowRoot)] : each));
  const contentOf = (element) => element.contentDocument?.scrollingElement ?? element;

  function isScroller(element) {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = contentOf(element);
    const beyond = { overflowX: scrollWidth - clientWidth, overflowY: scrollHeight - clientHeight };
    if (beyond.overflowX <= 1 && beyond.overflowY <= 1) return false;
    if (!(element instanceof HTMLElement) || element.localName === 'input') return false;
    // Then the body's overflow is the window's.
    if (element === document.body && getComputedStyle(element.parentNode).overflow === 'visible')
      return false;
    const style = getComputedStyle(element);
    if (style.opacity === '0') return false; // Its picture would be blank.
    // Libraries that draw their own scrollbar hide the overflow, and scroll by script.
    const mayScroll = ([side, pixels]) =>
      /auto|scroll/.test(style[side])
        ? pixels > 1
        : style[side] === 'hidden' && pixels >= LEAST_CLIPPED && clientHeight >= SMALLEST_WINDOW;
    return (element.matches(FIELDS) || Object.entries(beyond).some(mayScroll)) && isVisible(element);
  }

  const findScrollers = () =>
    document.body ? [document.body, ...allWithin(document.body)].filter(isScroller) : [];

  /** All that selectors can see of an element, and what it holds that its markup does not show. */
  const stateOf = (element) => [
    [...element.attributes].map(({ name, value }) => [name, value]),
    [element.localName, element.value, element.checked, element.selected, element.indeterminate],
    [element.selectionStart, element.selectionEnd, element.naturalWidth],
    [':hover', ':focus-within', ':focus-visible', ':empty'].map((state) => element.matches(state)),
  ];

  function ruleCount(sheet) {
    try {
      return sheet.cssRules.length;
    } catch {
      return sheet.href; // Another origin's rules cannot be read, nor changed.
    }
  }

  /** All that reaches the scrollers from outside: by a rule, or by inheritance. */
  function surroundingsOf(scrollers, inside) {
    const inherited = (each) => [[...each.computedStyleMap()].join(), backgroundOf(each)];
    const rules = rulesMatching(scrollers, inside);
    if (rules) return [rules, scrollers.map(inherited)];
    const around = new Set([document.documentElement]);
    for (let outer of scrollers)
      for (; outer.parentElement; outer = outer.parentElement)
        for (const sibling of outer.parentElement.children) around.add(sibling);
    return [...around].map(stateOf);
  }

  /** What the picture depends on. Null if the document does not tell. */
  function signatureOf(scrollers) {
    const inside = scrollers.flatMap((each) => [each, ...everything(each)]);
    const isOpaque = (each) =>
      each.shadowRoot || each.getRootNode() !== document || each.matches('canvas, video, iframe, object, embed');
    if (inside.some(isOpaque)) return null;
    const stateful = inside.filter((each) => each.matches(':hover, :focus, img, input, textarea, option'));
    const animations = scrollers.flatMap((each) => each.getAnimations({ subtree: true }));
    return JSON.stringify([
      scrollers.map((each) => [each.outerHTML, each.getBoundingClientRect(), each.scrollLeft, each.scrollTop]),
      surroundingsOf(scrollers, inside),
      stateful.map(stateOf),
      [innerWidth, innerHeight, isOn('print').matches, isOn('(prefers-color-scheme: dark)').matches],
      animations.map((each) => each.currentTime),
      [...document.styleSheets].map((each) => [each.disabled, ruleCount(each), each.ownerNode?.textContent]),
      [...document.fonts].map((font) => font.status),
      [location.hash, String(getSelection())],
    ]);
  }

  let pictured = null;
  /** `none`, `new`, or `same` as when last asked. A sidebar seldom needs a second picture. */
  function scrollersState() {
    const scrollers = findScrollers();
    const before = pictured;
    pictured = scrollers.length ? signatureOf(scrollers) : null;
    if (!scrollers.length) return 'none';
    return pictured && pictured === before ? 'same' : 'new';
  }

  /** A virtual list is mostly an empty spacer. */
  function drawnHeight(element, top) {
    const hasText = (each) => [...each.childNodes].some((node) => node.data?.trim());
    if (element.scrollHeight < LONG || hasText(element)) return element.scrollHeight;
    return everything(element)
      .filter((each) => hasText(each) || each.matches('img, svg, canvas, input'))
      .reduce((most, each) => Math.max(most, each.getBoundingClientRect().bottom - top), LONG);
  }

  /** Text keeps its background, or gets one on which both dark and light can be read. */
  function backgroundOf(element) {
    for (let outer = element; outer; outer = outer.parentElement) {
      const { backgroundColor, backgroundImage } = getComputedStyle(outer);
      if (backgroundImage !== 'none') return '#8a8f99';
      if (backgroundColor.startsWith('rgb(')) return backgroundColor;
    }
    return 'white';
  }

  function measure(element) {
    const { left, top } = element.getBoundingClientRect();
    const { scrollLeft, scrollTop, offsetWidth, offsetHeight } = element;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = contentOf(element);
    // Right-to-left and reversed content reaches out before the box.
    element.scrollTo({ left: -scrollWidth, top: -scrollHeight, behavior: 'instant' });
    const before = [-element.scrollLeft, -element.scrollTop].map(Math.ceil);
    const drawn = element.matches(FIELDS) || before[1] ? scrollHeight : drawnHeight(element, top);
    const width = offsetWidth + scrollWidth - clientWidth;
    const height = offsetHeight + Math.ceil(drawn) - clientHeight;
    const style = getComputedStyle(element);
    const size = element.matches(FIELDS) ? [width, height] : [offsetWidth, offsetHeight];
    const kept = Object.fromEntries(KEPT.map((name) => [name, style.getPropertyValue(name)]));
    for (const bound of ['', 'min-', 'max-'])
      Object.assign(kept, { [`${bound}width`]: `${size[0]}px`, [`${bound}height`]: `${size[1]}px` });
    const origin = [left + scrollX - scrollLeft - before[0], top + scrollY - scrollTop - before[1]];
    return { element, width, height, before, kept, origin, background: backgroundOf(element) };
  }

  function setAttribute(element, name, value) {
    const write = (text) =>
      text === null ? element.removeAttribute(name) : element.setAttribute(name, text);
    const old = element.getAttribute(name);
    touched.add(element);
    write(value);
    undo.push(() => write(old));
  }

  function setStyles(element, styles) {
    const old = element.hasAttribute('style') ? element.style.cssText : null;
    touched.add(element);
    for (const [name, value] of Object.entries({ transition: 'none', ...styles }))
      element.style.setProperty(name, value, 'important');
    undo.push(() => (element.style.cssText = `${old ?? ''}; transition: none !important`));
    // Only once its old styles have taken hold may it have transitions again.
    lastly.push(() => {
      element.style.cssText = old ?? '';
      // Reading it first keeps Chromium from writing an empty attribute later.
      if (old === null && element.hasAttribute('style')) element.removeAttribute('style');
    });
  }

  function lift(element, left, top, styles) {
    const place = { position: 'absolute', inset: `${top}px auto auto ${left}px`, margin: '0' };
    const plain = { overflow: 'visible', contain: 'none', 'clip-path': 'none', mask: 'none' };
    const still = { transform: 'none', translate: 'none', 'box-sizing': 'border-box' };
    setStyles(element, { ...styles, ...place, ...plain, ...still });
    if (element.matches(':popover-open, dialog[open]')) return;
    setAttribute(element, 'popover', 'manual');
    element.showPopover();
  }

  function addBackdrop(panes, top) {
    const backdrop = document.createElement('v2r-backdrop');
    touched.add(document.documentElement);
    document.documentElement.append(backdrop);
    undo.push(() => backdrop.remove());
    const layers = panes.map(({ box, width, height, background: colour }) => {
      const place = `${box[0]}px ${box[1]}px / ${width}px ${height}px`;
      return `linear-gradient(${colour}, ${colour}) ${place} no-repeat`;
    });
    const [width, height] = [2, 3].map((side) => `${Math.max(...panes.map(({ box }) => box[side]))}px`);
    lift(backdrop, 0, top, { width, height, background: `${layers}, white`, border: '0', padding: '0' });
  }

  /** Says where each lies, from `top` down. `fold` puts all back. */
  async function unfold(top) {
    const scrollers = findScrollers();
    const everyElement = allWithin(document);
    const offsets = everyElement
      .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
      .filter((each) => each.left || each.top || scrollers.includes(each.element));
    undo = [() => offsets.forEach((at) => at.element.scrollTo({ ...at, behavior: 'instant' }))];
    for (const element of document.querySelectorAll('[autofocus]'))
      setAttribute(element, 'autofocus', null);
    let [x, y, bottom] = [0, 0, 0];
    const panes = scrollers.map(measure).map((pane) => {
      if (x && x + pane.width > innerWidth + GAP) [x, y] = [0, bottom + GAP];
      const box = [x, y, x + pane.width, y + pane.height];
      [x, bottom] = [box[2] + GAP, Math.max(bottom, box[3])];
      return { ...pane, box };
    });
    addBackdrop(panes, top);
    for (const { element, box, before, kept } of panes)
      lift(element, box[0] + before[0], top + box[1] + before[1], kept);
    document.documentElement.getBoundingClientRect();
    await frame();
    return panes.map(({ element, box, origin }) => ({
      name: nameOf(element),
      box,
      origin: origin.map(Math.round),
    }));
  }

  async function fold() {
    undo?.reverse().forEach((step) => step());
    document.documentElement.getBoundingClientRect();
    lastly.splice(0).forEach((step) => step());
    // Scroll events and the hover come with the next frame, and observers after it.
    await frame();
    await frame();
    undo = null;
    touched.clear();
  }

  return { unfold, fold, scrollersState };
})();
