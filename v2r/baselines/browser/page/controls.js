// Finds what a user could act on.
import { clock } from './clock.js';
import { mediaConditions } from './displays.js';
import { everything, isReachable, isVisible, selectorOf, labelOf, kindOf } from './elements.js';
import { formsAmong } from './fields.js';
import { SHORT_TIMER } from './settle.js';
import { originsByElement, memoryOfPage, pageRoots, routeOf, currentRoute } from './vue.js';

const listened = new WeakMap();
const { addEventListener } = EventTarget.prototype;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  const target = this ?? window;
  listened.set(target, (listened.get(target) ?? new Set()).add(type));
  return addEventListener.call(target, type, ...rest);
};

const NATIVE = `a[href], button, input, textarea, select, summary, [contenteditable=true], [draggable=true],
  [role=button], [role=tab], [role=menuitem], [role=option], [role=switch], [role=checkbox], [role=radio]`;
const BUTTON = 'button, [type=submit], [type=button], [role=button], a[class*=btn], a[class*=button]';
const BACKDROP = '[role=alert], [role$=dialog], :has(> [role$=dialog]), [role$=dialog] > :only-child';
const USER_EVENT =
  /^(click|dblclick|contextmenu|mouse(enter|over|down)|pointerdown|touch(start|end)|key\w+|drop|scroll|wheel)$/;
const MOST_OF_A_KIND = 6;
const MOST_TABS = 12;

const eventsOf = (target) => [...(listened.get(target) ?? [])].filter((type) => USER_EVENT.test(type));

const isSortable = (list) => ['mousedown', 'pointerdown'].some((type) => listened.get(list)?.has(type));

/** Each element that is drawn, with the page's element that holds it: itself, or its frame. */
function* candidates() {
  for (const element of everything()) {
    if (element.type !== 'file' && !element.checkVisibility()) continue;
    yield [element, element];
    const inner = element.localName === 'iframe' && element.contentDocument?.body;
    for (const framed of inner ? [inner, ...everything(inner)] : []) yield [framed, element];
  }
}

export function controls(withLayout) {
  const origins = originsByElement();
  const roots = pageRoots(0);
  const here = currentRoute();
  const pointing = new Map();
  const points = (element) =>
    pointing.get(element) ?? pointing.set(element, getComputedStyle(element).cursor === 'pointer').get(element);
  const counts = new Map();
  const buttons = new Map();
  const found = [];
  for (const [element, holder] of candidates()) {
    const events = eventsOf(element);
    if (element.onclick) events.push('click');
    // Signs of an ancestor that listens for it: a pointer cursor, a list, `@click.self`.
    const delegated =
      (points(element) && !points(element.parentElement)) ||
      (element.matches('li, tr') && eventsOf(element.parentElement).length > 0) ||
      (!element.previousElementSibling && /currentTarget/.test(origins.get(element.parentElement)?.direct.click));
    const native = element.matches(NATIVE);
    const list = element.parentElement;
    const sorts = isSortable(list) && (element.matches('li') || listened.get(list).has('dragover'));
    if (!(events.length || native || delegated || sorts)) continue;
    const { direct = {}, owner = {}, library } = origins.get(element) ?? {};
    const inPage = roots.some((root) => root.contains(holder));
    const link = element.closest('a[href]');
    const href = link?.getAttribute('href');
    const isLink = Boolean(link) && !/^(javascript:|#?$)/.test(href) && !link.hasAttribute('download');
    if (isLink && holder !== element) continue;
    const route = isLink ? routeOf(href) : null;
    // A link with a handler of the app's own may do anything, and often stays.
    const leaves = isLink && route !== here && !origins.get(link)?.direct.click;
    const isField = element.matches('input:not([type=radio]), textarea, select, [id]:not([role=tab], [role=tab] > *)');
    // A library's dialog has no handler of the app's that would tell its buttons apart.
    const isBare = element.matches('button') && !Object.keys(owner).length;
    const identity = isField ? selectorOf(element) : isBare ? labelOf(element) : (route ?? '');
    const kind = JSON.stringify([kindOf(element), identity.replace(/\d{3,}/g, ''), direct, owner, inPage, leaves]).toWellFormed();
    if (element.matches(BUTTON) && !element.matches(':read-write, select') && holder === element && !leaves) buttons.set(element, kind);
    const isHiddenInput = element.type === 'file' && !isVisible(element);
    const isTab = element.matches('[role=tab], [role=tab] > :only-child');
    if ((counts.get(kind) ?? 0) >= (isTab ? MOST_TABS : MOST_OF_A_KIND) || !isReachable(isHiddenInput ? element.parentElement : element)) continue;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    found.push({
      selector: selectorOf(element),
      kind,
      tag: element.localName,
      type: element.localName === 'input' ? element.type : '',
      label: (labelOf(element) || (element.matches(BUTTON) && element.getAttribute('value')) || '').toWellFormed(),
      hint: ['id', 'name', 'class', 'placeholder', 'inputmode']
        .map((name) => element.getAttribute(name))
        .concat(element.hasAttribute('disabled') ? 'disabled' : [])
        .join(' '),
      events,
      owner: Object.keys(owner).length ? JSON.stringify(owner).toWellFormed() : kind,
      handlers: Object.values(owner).map((text) => text.toWellFormed()),
      // On the app's own elements, listeners also come from its directives and hooks.
      authored: library ? Object.keys(direct) : events,
      key_code: ['keydown', 'keyup', 'keypress']
        .map((type) => owner[type] ?? '')
        .join(' ')
        .trim()
        .toWellFormed(),
      focusable: element.tabIndex >= 0,
      is_backdrop: element.matches(BACKDROP),
      is_tab: isTab,
      pops_up: element.matches('[aria-haspopup], [aria-describedby]'),
      clickable: native || delegated,
      submits: element.matches('[type=submit], form button:not([type])'),
      editable: element.matches(':read-write'),
      is_empty: element.value === '',
      draggable: sorts || element.getAttribute('draggable') === 'true',
      scrollable: element.scrollHeight > element.clientHeight + 8,
      chosen: element.matches(
        ':checked, [aria-selected=true], [aria-selected=true] > *, [aria-checked=true], .active, .is-active, .is-checked, .selected, .is-current',
      ),
      options: [...(element.options ?? [])]
        .filter((each) => !each.disabled && !each.selected)
        .map((each) => each.label),
      range: element.type === 'range' ? [element.max || '100', element.min || '0'] : [],
      accept: element.getAttribute('accept') ?? '',
      in_page: inPage,
      leaves,
      address: route && link.target !== '_blank' ? new URL(href, location.href).href.replace(location.origin, '') : '',
    });
  }
  const slow = clock.timers().filter((timer) => timer.repeats || timer.wait > SHORT_TIMER);
  return {
    controls: found,
    forms: formsAmong(origins, roots, buttons),
    route: here,
    global_events: [window, document, document.body].flatMap((each) => [...(listened.get(each) ?? [])].map(String)),
    tall: document.documentElement.scrollHeight > innerHeight,
    can_go_back: Boolean(window.navigation?.canGoBack),
    timers: slow.map(({ due, wait, repeats, callback }) => ({
      left: due - clock.now,
      every: repeats ? wait : 0,
      handler: `${callback?.name} ${callback}`.toWellFormed(),
    })),
    media: mediaConditions(withLayout),
    ...memoryOfPage(),
  };
}
