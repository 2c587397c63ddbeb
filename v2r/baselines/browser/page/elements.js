// How elements are seen and named.

export const everything = (root = document.body) => [...(root?.querySelectorAll('*') ?? [])];

const frameOf = (element) => element.ownerDocument !== document && element.ownerDocument.defaultView.frameElement;
const INTO_FRAME = ' >> frame >> ';

// The same rule as Playwright's `:visible`.
export function isVisible(element) {
  if (getComputedStyle(element).display === 'contents')
    return [...element.children].some(isVisible);
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** Whether a click could land on the element, if need be after scrolling to it. */
export function isReachable(element) {
  if (
    !isVisible(element) ||
    element.closest(':disabled:not(fieldset), [inert], [aria-disabled=true]')
  )
    return false;
  if (getComputedStyle(element).pointerEvents === 'none') return false;
  if (frameOf(element)) return isReachable(frameOf(element));
  const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
  let [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  let scroller = null;
  let fixed = false;
  for (
    let outer = element;
    outer && outer !== document.body && !fixed;
    outer = outer.parentElement
  ) {
    const style = getComputedStyle(outer);
    const frame = outer.getBoundingClientRect();
    fixed = style.position === 'fixed';
    if (outer === element || style.overflow === 'visible') continue;
    if (x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom) continue;
    if (!/auto|scroll/.test(style.overflow))
      return element.contains(document.elementFromPoint(x, y));
    [scroller, x, y] = [outer, frame.left + frame.width / 2, frame.top + frame.height / 2];
  }
  const hit = document.elementFromPoint(x, y);
  if (hit) return (scroller ?? element).contains(hit);
  if (fixed || x + scrollX < 0 || y + scrollY < 0) return false;
  // Below the fold: in reach unless something is laid over the whole window.
  for (
    let cover = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    cover;
    cover = cover.parentElement
  ) {
    const { width, height } = cover.getBoundingClientRect();
    if (
      getComputedStyle(cover).position === 'fixed' &&
      width >= innerWidth &&
      height >= innerHeight
    )
      return false;
  }
  return true;
}

// Generated names (CSS modules, counters, random ids) differ from build to build.
const isAuthored = (name) => /^[a-z]+([A-Z][a-z]+)*([-_]{1,2}[a-z]+([A-Z][a-z]+)*)*$/.test(name);
const idOf = (element) => {
  const id = element.getAttribute('id') ?? '';
  return isAuthored(id) ? `#${id}` : '';
};
const isState = (name) => /active|focus|hover|^is-|^(v|router)-/.test(name);
export function kindOf(element) {
  const name = [...element.classList].find((each) => isAuthored(each) && !isState(each));
  return CSS.escape(element.localName) + (name ? `.${name}` : '');
}
export const nameOf = (element) =>
  idOf(element) ? element.localName + idOf(element) : kindOf(element);

/** A Playwright selector that does not depend on wrappers, hidden elements or generated names. */
export function selectorOf(element) {
  const { body } = element.ownerDocument;
  const all = (css) => [...element.ownerDocument.querySelectorAll(css)];
  const outside = frameOf(element) ? selectorOf(frameOf(element)) + INTO_FRAME : '';
  const isAnchor = (each) => idOf(each) && all(idOf(each)).length === 1;
  if (isAnchor(element)) return outside + idOf(element);
  let anchor = element.parentElement;
  while (anchor && !isAnchor(anchor)) anchor = anchor.parentElement;
  // The mount point is the one element that the two frameworks treat differently.
  const scope = anchor && anchor.parentElement !== body ? `${idOf(anchor)} ` : '';
  const isHidden = element.type === 'file' && !isVisible(element);
  const css = scope + (isHidden ? 'input[type=file]' : kindOf(element));
  const peers = all(css);
  const index = peers.slice(0, peers.indexOf(element)).filter((each) => isHidden || isVisible(each)).length;
  return `${outside}${css}${isHidden ? '' : ':visible'}${index > 0 ? ` >> nth=${index}` : ''}`;
}

/** The element that one of these selectors names. */
function find(selector) {
  if (selector.includes(INTO_FRAME)) return undefined;
  const [, css, visible, index = 0] = /^(.*?)(:visible)?(?: >> nth=(\d+))?$/s.exec(selector);
  // A user's selector may be of a kind that only Playwright knows.
  if (!CSS.supports(`selector(${css})`)) return undefined;
  return [...document.querySelectorAll(css)].filter((each) => !visible || isVisible(each))[index];
}

/** Where to click, if the element is wholly in sight and nothing stands in the way. */
export function aim(selector) {
  const element = find(selector);
  if (!element || element.getClientRects().length !== 1 || !isReachable(element)) return null;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const spots = [[x, y], [left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]];
  return spots.every((at) => element.contains(document.elementFromPoint(...at))) ? [x, y] : null;
}

export function labelOf(element) {
  const said = (name) => element.getAttribute(name);
  const isField = element.matches('input, textarea, select');
  const text = isField ? element.labels?.[0]?.innerText || said('placeholder') : element.innerText;
  return (said('aria-label') || text || said('title') || '').trim().slice(0, 60);
}

/** Such as `input number 2`, among those in sight. */
export function placeOf(element) {
  const peers = [...document.getElementsByTagName(element.localName)].filter(isVisible);
  return `${element.localName} number ${peers.indexOf(element) + 1}`;
}
