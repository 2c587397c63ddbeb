// What a checkpoint records from inside the page.
import { storedInDatabases } from './databases.js';
import { everything, nameOf, isVisible, placeOf } from './elements.js';
import { refusedStylesheets } from './markup.js';
import { scrollersState } from './scrollers.js';
import { takeValidationMessages } from './validation.js';
import { takeOpened } from './windows.js';

let joined = [];

// React splits `Hi {name}` into two text nodes, which can move glyphs by part of a pixel.
// Moving the text into the first node keeps the nodes that React holds.
function joinText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const run = [walker.currentNode];
    while (run.at(-1).nextSibling?.nodeType === Node.TEXT_NODE) run.push(walker.nextNode());
    if (run.length === 1) continue;
    const whole = run.map((node) => node.data).join('');
    run.forEach((node, index) => {
      const shown = index ? '' : whole;
      joined.push({ node, before: node.data, shown });
      node.data = shown;
    });
  }
}

export function release() {
  for (const { node, before, shown } of joined) if (node.data === shown) node.data = before;
  joined = [];
}

// Chromium smooths a scaled picture from whichever size it decoded first, which is a race.
const steady = new CSSStyleSheet();
const STEADY = '* { caret-color: transparent !important } :where(html) { image-rendering: pixelated }';
steady.replaceSync(STEADY);
document.adoptedStyleSheets = [steady];

const steadied = new WeakSet();
/** An editor in a frame has a caret of its own. */
function steadyFrames(outer) {
  for (const { contentDocument: inner } of outer.querySelectorAll('iframe')) {
    if (!inner?.defaultView) continue;
    if (!inner.adoptedStyleSheets.some((each) => steadied.has(each))) {
      const sheet = new inner.defaultView.CSSStyleSheet();
      sheet.replaceSync(STEADY);
      steadied.add(sheet);
      inner.adoptedStyleSheets.push(sheet);
    }
    steadyFrames(inner);
  }
}

// Text that was laid out while a web font was on its way can keep a glyph one pixel off.
// A change of font that shows nowhere has it laid out afresh.
let fontStates = '';
function reshapeText() {
  const states = [...document.fonts].map((font) => font.status).join();
  if (states === fontStates) return;
  fontStates = states;
  steady.insertRule('html { font-synthesis-small-caps: none }');
  document.documentElement.getBoundingClientRect();
  steady.deleteRule(0);
}

function controlState(element) {
  const isChoice = ['checkbox', 'radio'].includes(element.type);
  const value = element.selectedOptions
    ? [...element.selectedOptions].map((option) => option.text)
    : element[isChoice ? 'checked' : 'value'];
  const flags = ['disabled', 'readOnly', 'required', 'indeterminate'].filter(
    (flag) => element[flag],
  );
  return [element.localName, JSON.stringify(value), ...flags].join(' ');
}

function focus() {
  const element = document.activeElement;
  return element && element !== document.body ? [placeOf(element)] : [];
}

function stored(name) {
  if (location.origin === 'null') return [];
  return Object.entries(window[name]).map(([key, value]) => `${name} ${key}=${value}`);
}

export async function observe() {
  const records = await storedInDatabases();
  if (document.body) joinText();
  reshapeText();
  steadyFrames(document);
  const root = document.documentElement;
  const cookies = location.origin === 'null' ? [] : document.cookie.split('; ').filter(Boolean);
  const aspects = {
    url: [location.href.replace(location.origin, '')],
    title: [document.title],
    text: (document.body?.innerText ?? '').split('\n'),
    controls: [...document.querySelectorAll('input, textarea, select')].map(controlState),
    focus: focus(),
    dialogs: [...takeOpened(), ...takeValidationMessages()],
    storage: [...stored('localStorage'), ...stored('sessionStorage'), ...records].sort(),
    cookies: cookies.sort(),
    scroll: [`${Math.round(scrollX)}, ${Math.round(scrollY)}`],
  };
  for (const [name, lines] of Object.entries(aspects))
    aspects[name] = lines.map((line) => line.toWellFormed());
  return {
    aspects,
    has_joined_text: joined.length > 0,
    scrollers: scrollersState(),
    refused_stylesheets: refusedStylesheets(),
    width: Math.max(innerWidth, root.scrollWidth, document.body?.scrollWidth ?? 0),
    height: Math.max(innerHeight, root.scrollHeight, document.body?.scrollHeight ?? 0),
  };
}

const STYLES = `display position visibility opacity color background-color background-size
  background-position font-family font-size font-weight font-style line-height letter-spacing
  text-align text-decoration text-transform white-space vertical-align margin padding border-top
  border-right border-bottom border-left border-radius outline box-shadow box-sizing flex
  flex-direction flex-wrap justify-content align-items gap float overflow z-index transform filter
  fill stroke stroke-width list-style-type width height`.split(/\s+/);

/** Every element with its box and styles, to explain a difference once there is one. */
export function inspect() {
  return [document.body, ...everything()]
    .filter((element) => element && isVisible(element))
    .slice(0, 5000)
    .map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      const lineage = [];
      for (let outer = element; outer && lineage.length < 6; outer = outer.parentElement)
        lineage.push(nameOf(outer));
      return {
        lineage,
        text: texts
          .map((node) => node.data)
          .join('')
          .trim()
          .toWellFormed(),
        state: element.matches('input, textarea, select') ? controlState(element) : '',
        box: [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY].map(Math.round),
        styles: Object.fromEntries(STYLES.map((name) => [name, style.getPropertyValue(name)])),
      };
    });
}
