// Finds what a user could act on.
import { clock } from './clock.js';
import { everything, isReachable, selectorOf, labelOf, kindOf } from './elements.js';
import { SHORT_TIMER } from './settle.js';
import { handlersByElement, pageRoots, routeOf, currentRoute } from './vue.js';

const listened = new WeakMap();
const { addEventListener } = EventTarget.prototype;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  const target = this ?? window;
  listened.set(target, (listened.get(target) ?? new Set()).add(type));
  return addEventListener.call(target, type, ...rest);
};

const NATIVE = `a[href], button, input, textarea, select, summary, [contenteditable=true], [draggable=true],
  [role=button], [role=tab], [role=menuitem], [role=option], [role=switch], [role=checkbox], [role=radio]`;
const USER_EVENT =
  /^(click|dblclick|contextmenu|mouse(enter|over|down)|pointerdown|key\w+|drop|scroll|wheel)$/;
const MOST_OF_A_KIND = 6;

export function controls() {
  const handlers = handlersByElement();
  const roots = pageRoots(0);
  const here = currentRoute();
  const eventsOf = (target) =>
    [...(listened.get(target) ?? [])].filter((type) => USER_EVENT.test(type));
  const points = (element) => getComputedStyle(element).cursor === 'pointer';
  const counts = new Map();
  const found = [];
  for (const element of everything()) {
    const events = eventsOf(element);
    if (element.onclick) events.push('click');
    // Signs of an ancestor that listens for it: a pointer cursor, a list, `@click.self`.
    const delegated =
      (points(element) && !points(element.parentElement)) ||
      (element.matches('li, tr') && eventsOf(element.parentElement).length > 0) ||
      (element.matches(':first-child') &&
        /currentTarget/.test(handlers.get(element.parentElement)?.direct.click));
    const native = element.matches(NATIVE);
    if (!(events.length || native || delegated)) continue;
    const { direct = {}, owner = {}, library } = handlers.get(element) ?? {};
    const inPage = roots.some((root) => root.contains(element));
    const link = element.closest('a[href]');
    const leaves =
      Boolean(link) &&
      !/^(javascript:|#?$)/.test(link.getAttribute('href')) &&
      !link.hasAttribute('download') &&
      routeOf(link.getAttribute('href')) !== here;
    const isField = element.matches('input:not([type=radio]), textarea, select, [id]');
    // A library's dialog has no handler of the app's that would tell its buttons apart.
    const isBare = element.matches('button') && !Object.keys(owner).length;
    const identity = isField ? selectorOf(element) : isBare ? labelOf(element) : '';
    const kind = JSON.stringify([
      kindOf(element),
      identity.replace(/\d{3,}/g, ''),
      direct,
      owner,
      inPage,
      leaves,
    ]);
    if ((counts.get(kind) ?? 0) >= MOST_OF_A_KIND || !isReachable(element)) continue;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    found.push({
      selector: selectorOf(element),
      kind: kind.toWellFormed(),
      tag: element.localName,
      type: element.localName === 'input' ? element.type : '',
      label: labelOf(element).toWellFormed(),
      hint: ['id', 'name', 'class', 'placeholder', 'inputmode']
        .map((name) => element.getAttribute(name))
        .join(' '),
      events,
      owner: (Object.keys(owner).length ? JSON.stringify(owner) : kind).toWellFormed(),
      // On the app's own elements, listeners also come from its directives and hooks.
      authored: library ? Object.keys(direct) : events,
      key_code: ['keydown', 'keyup', 'keypress']
        .map((type) => owner[type] ?? '')
        .join(' ')
        .trim()
        .toWellFormed(),
      focusable: element.tabIndex >= 0,
      pops_up: element.matches('[aria-haspopup], [aria-describedby]'),
      clickable: native || delegated,
      editable: element.matches(':read-write'),
      draggable: element.getAttribute('draggable') === 'true',
      scrollable: element.scrollHeight > element.clientHeight + 8,
      chosen: element.matches(
        ':checked, [aria-selected=true], [aria-checked=true], .active, .is-active',
      ),
      options: [...(element.options ?? [])]
        .filter((each) => !each.disabled && !each.selected)
        .map((each) => each.label),
      range: element.type === 'range' ? [element.max || '100', element.min || '0'] : [],
      in_page: inPage,
      leaves,
    });
  }
  return {
    controls: found,
    route: here,
    global_events: [window, document, document.body].flatMap(eventsOf),
    tall: document.documentElement.scrollHeight > innerHeight,
    can_go_back: Boolean(window.navigation?.canGoBack),
    waiting: clock.timers().some((timer) => timer.repeats || timer.wait > SHORT_TIMER),
  };
}
