// The media conditions on which the page's look or code depends, and changes of display.
import { real } from './clock.js';
import { pageRoots } from './vue.js';

export const { mediaConditions, announcePrint, awaitSize } = (() => {
  const TELLING = /width|orientation|print|prefers-color-scheme/;
  // States and parts that no query can find an element by.
  const UNMATCHABLE = /::[\w-]+(\([^)]*\))?|:(before|after|hover|focus(-\w+)?|active|visited)\b/g;
  const asked = new Set();
  const { matchMedia } = window;
  window.matchMedia = (query) => (asked.add(String(query)), matchMedia.call(window, query));

  /** Condition -> selectors. */
  function gather(rules, conditions, found) {
    for (const rule of rules) {
      const own = rule.media?.mediaText || (rule.containerQuery && 'container width');
      const inner = own ? [...conditions, own] : conditions;
      for (const each of rule.selectorText ? inner.filter((text) => TELLING.test(text)) : [])
        found.set(each, (found.get(each) ?? new Set()).add(rule.selectorText.replace(UNMATCHABLE, '')));
      if (rule.media || (rule.cssRules && !rule.selectorText))
        gather(readable(rule.styleSheet ?? rule), inner, found);
    }
    return found;
  }

  function readable(sheet) {
    try {
      return sheet.cssRules ?? [];
    } catch {
      return []; // Another origin's.
    }
  }

  const gathered = new WeakMap();
  function conditionsOf(sheet) {
    if (!gathered.has(sheet))
      gathered.set(sheet, gather(readable(sheet), sheet.media.length ? [sheet.media.mediaText] : [], new Map()));
    return gathered.get(sheet);
  }

  function styles(root, selector) {
    try {
      return root.matches(selector) || root.querySelector(selector);
    } catch {
      return false;
    }
  }

  function mediaConditions(withLayout) {
    const styled = new Set();
    const roots = withLayout ? [document.documentElement] : pageRoots(0);
    // A reset's rules for every link or heading are the layout's affair.
    const counts = (selector) => withLayout || /[.#]|\[data-v-/.test(selector);
    for (const sheet of document.styleSheets)
      for (const [condition, selectors] of conditionsOf(sheet))
        if (!styled.has(condition) && [...selectors].some((each) => counts(each) && roots.some((root) => styles(root, each))))
          styled.add(condition);
    return { styled: [...styled], asked: [...asked].filter((text) => TELLING.test(text)) };
  }

  const announcePrint = (type) => void window.dispatchEvent(new Event(type));

  /** A new size reaches the page in real time. */
  async function awaitSize([width, height]) {
    while (innerWidth !== width || innerHeight !== height) await new Promise(real.requestAnimationFrame);
  }

  return { mediaConditions, announcePrint, awaitSize };
})();
