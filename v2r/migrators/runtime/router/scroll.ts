// Runs the app's `scrollBehavior`, and remembers where each history entry was scrolled to.
import { nextTick } from '../scheduler';
import type { Router } from './Router';
import type { Position, Route, ScrollTarget } from './types';

const numberOr = (value: unknown, fallback: number) => (typeof value === 'number' ? value : fallback);

function positionOf({ x, y, selector, offset }: ScrollTarget): Position | undefined {
  // An id may start with a digit, which a selector may not.
  const element =
    typeof selector === 'string' &&
    (/^#\d/.test(selector) ? document.getElementById(selector.slice(1)) : document.querySelector(selector));
  if (element) {
    const page = document.documentElement.getBoundingClientRect();
    const { left, top } = element.getBoundingClientRect();
    return { x: left - page.left - numberOr(offset?.x, 0), y: top - page.top - numberOr(offset?.y, 0) };
  }
  if (typeof x !== 'number' && typeof y !== 'number') return undefined;
  return { x: numberOr(x, window.scrollX), y: numberOr(y, window.scrollY) };
}

/** A target that names no place, such as a missing element, gives way to the saved position. */
function scrollTo(target: ScrollTarget | false | null | undefined | void, saved?: Position | null): void {
  const position = target && (positionOf(target) ?? saved);
  if (target && position) window.scrollTo({ left: position.x, top: position.y, behavior: target.behavior });
}

export class Scroller {
  private readonly router: Router;
  private readonly positions = new Map<string | undefined, Position>();
  private entry: string | undefined;

  constructor(router: Router) {
    this.router = router;
  }

  /** Notes the position of the entry that is being left. */
  leave(): void {
    this.positions.set(this.entry, { x: window.scrollX, y: window.scrollY });
  }

  enter(entry: string | undefined): void {
    this.entry = entry ?? this.entry;
  }

  /** Scrolls once the new page has rendered. `returning` is true after Back and Forward. */
  scroll(to: Route, from: Route, returning: boolean): void {
    const { router } = this;
    const { scrollBehavior } = router.options;
    if (!scrollBehavior || !router.app || router.mode === 'abstract') return;
    nextTick(() => {
      const saved = this.positions.get(this.entry);
      const target = scrollBehavior.call(router, to, from, returning ? saved : null);
      if (target && 'then' in target)
        target.then((late) => scrollTo(late, saved)).catch(() => {}); // rejecting means "stay"
      else scrollTo(target, saved);
    });
  }
}
