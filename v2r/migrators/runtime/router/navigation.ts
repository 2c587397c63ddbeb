// Takes a navigation through its guards, and keeps the current route and the address in step.
import { defineReactive } from '../reactivity/observe';
import { untracked } from '../reactivity/tracking';
import { nextTick } from '../scheduler';
import { Address } from './address';
import { supports } from './compat';
import { isError, isNavigationFailure, NavigationFailure, NavigationFailureType } from './failures';
import { enterGuards, leaveGuards, loadComponents, updateGuards } from './guards';
import { loadData } from './loaders';
import { isSameRoute, START_LOCATION } from './route';
import type { Router } from './Router';
import { Scroller } from './scroll';
import type { Loose, NavigationGuard, RawLocation, Route } from './types';
import { runEnterCallbacks } from './views';

export type OnComplete = (route: Route) => void;
export type OnAbort = (error: Loose) => void;

const isLocation = (answer: Loose): answer is RawLocation =>
  typeof answer === 'string' ||
  typeof answer?.path === 'string' ||
  (typeof answer === 'object' && typeof answer?.name === 'string');

/** What `router.history` is. */
export class Navigation {
  current: Route = START_LOCATION;
  /** The route whose guards are running. */
  pending: Route | null = null;
  /** Whether the first navigation has ended. */
  ready = false;
  readonly address: Address;
  readonly errorCbs: OnAbort[] = [];
  readonly router: Router;
  /** Told of each new route. */
  cb?: OnComplete;

  private readonly scroller: Scroller;
  private readonly readyListeners: [OnComplete, OnAbort | undefined][] = [];
  /** Where an abstract history ends. Even `replace` drops the entries after it. */
  private lastIndex = -1;
  private stopListening: (() => void) | undefined;

  constructor(router: Router) {
    this.router = router;
    this.address = new Address(router.mode, router.options.base);
    this.scroller = new Scroller(router);
    defineReactive(this, 'current', { deep: false });
  }

  get base(): string {
    return this.address.base;
  }

  getCurrentLocation(): string {
    return this.address.fullPath;
  }

  /** Goes to the route that the address shows, and from then on follows the address. */
  start(): void {
    if (this.router.mode === 'abstract') return;
    const done = (result: Loose) => {
      this.setupListeners();
      if (result?.fullPath) this.scroller.scroll(result, this.current, false);
    };
    this.transitionTo(this.address.fullPath, done, done);
  }

  stop(): void {
    this.stopListening?.();
    this.stopListening = undefined;
    this.current = START_LOCATION;
    this.pending = null;
  }

  push(to: RawLocation, onComplete?: OnComplete, onAbort?: OnAbort): void {
    this.navigate('push', to, { onComplete, onAbort });
  }

  replace(to: RawLocation, onComplete?: OnComplete, onAbort?: OnAbort): void {
    this.navigate('replace', to, { onComplete, onAbort });
  }

  /** `state` is kept with the history entry, for React Router's `useLocation`. */
  navigate(
    method: 'push' | 'replace',
    to: RawLocation,
    { onComplete, onAbort, state }: { onComplete?: OnComplete; onAbort?: OnAbort; state?: unknown },
  ): void {
    const from = untracked(() => this.current);
    const arrive = (route: Route) => {
      // An abstract history starts empty, but has one entry to write over.
      this.write(
        this.router.mode === 'abstract' && from === START_LOCATION ? 'replace' : method,
        route.fullPath,
        state,
      );
      this.scroller.scroll(route, from, false);
      onComplete?.(route);
    };
    this.transitionTo(to, arrive, onAbort);
  }

  go(steps: number): void {
    const { history } = this.address;
    if (history.index === undefined) return history.go(steps);
    const start = history.index;
    if (start + steps < 0 || start + steps > this.lastIndex) return;
    const moveTo = (index: number) => history.go(index - history.index!);
    moveTo(start + steps);
    const target = this.address.fullPath;
    moveTo(start); // until the guards agree
    const arrive = () => moveTo(start + steps);
    const abort = (error: unknown) => isNavigationFailure(error, NavigationFailureType.duplicated) && arrive();
    this.transitionTo(target, arrive, abort);
  }

  onReady(onComplete: OnComplete, onAbort?: OnAbort): void {
    if (this.ready) (onComplete as () => void)();
    else this.readyListeners.push([onComplete, onAbort]);
  }

  transitionTo(target: RawLocation, onComplete?: OnComplete, onAbort?: OnAbort): void {
    untracked(() => {
      const from = this.current;
      const to = this.match(target);
      const abort = (error: unknown) => {
        onAbort?.(error);
        this.failToStart(error, from);
      };
      this.confirmTransition(to, () => this.arrive(to, from, onComplete), abort);
    });
  }

  /** Runs the guards for `to`, and leaves the rest to `onComplete`. */
  confirmTransition(to: Route, onComplete: OnComplete, onAbort?: OnAbort): void {
    untracked(() => {
      const from = this.current;
      const abort = (error: unknown) => this.abort(error, onAbort);
      this.pending = to;
      if (
        isSameRoute(to, from) &&
        to.matched.length === from.matched.length &&
        (to.matched.at(-1) === from.matched.at(-1) || !supports(this.router.options, 'comparesRecords'))
      ) {
        this.syncAddress('replace');
        if (to.hash) this.scroller.scroll(from, to, false);
        return abort(new NavigationFailure('duplicated', from, to));
      }
      const arrive = () => {
        this.pending = null;
        onComplete(to);
        if (this.router.app) nextTick(() => to.matched.forEach(runEnterCallbacks));
      };
      this.runGuards(to, from, { abort, arrive });
    });
  }

  /** Shows a route with no guards, and leaves the address as it is. */
  updateRoute(route: Route): void {
    this.current = route;
    this.cb?.(route);
  }

  listen(cb: OnComplete): void {
    this.cb = cb;
  }

  onError(listener: OnAbort): void {
    this.errorCbs.push(listener);
  }

  ensureURL(push?: boolean): void {
    this.syncAddress(push ? 'push' : 'replace');
  }

  teardown(): void {
    this.stop();
  }

  private match(target: RawLocation): Route {
    try {
      return this.router.match(target, this.current);
    } catch (error) {
      this.errorCbs.forEach((listener) => listener(error));
      throw error;
    }
  }

  private runGuards(to: Route, from: Route, ends: { arrive(): void; abort(error: unknown): void }): void {
    const { beforeHooks, resolveHooks } = this.router;
    const kept = to.matched.filter((record, depth) => record === from.matched[depth]);
    const entered = to.matched.slice(kept.length);
    const cancel = () => ends.abort(new NavigationFailure('cancelled', from, to));

    // Recursive, not a loop: a guard may call `next` at once, later, or more than once.
    const run = (guards: NavigationGuard[], done: () => void): void => {
      if (!guards.length) return done();
      if (this.pending !== to) return cancel();
      const [guard, ...rest] = guards;
      const next = (answer: Loose) => {
        if (answer === false || isError(answer)) {
          this.syncAddress('push');
          ends.abort(answer || new NavigationFailure('aborted', from, to));
        } else if (isLocation(answer)) {
          ends.abort(new NavigationFailure('redirected', from, to));
          this[typeof answer === 'object' && answer.replace ? 'replace' : 'push'](answer);
        } else run(rest, done);
      };
      try {
        guard(to, from, next);
      } catch (error) {
        ends.abort(error);
      }
    };

    const beforeLoading = [
      ...leaveGuards(from.matched.slice(kept.length)),
      ...beforeHooks,
      ...updateGuards(kept),
      ...entered.flatMap(({ beforeEnter }) => beforeEnter ?? []),
      loadComponents(entered),
    ];
    run(beforeLoading, () =>
      run([...enterGuards(entered), ...resolveHooks, ...loadData(to)], () => (this.pending === to ? ends.arrive() : cancel())),
    );
  }

  private arrive(to: Route, from: Route, onComplete?: OnComplete): void {
    this.updateRoute(to);
    onComplete?.(to);
    this.syncAddress('replace');
    this.router.afterHooks.forEach((hook) => hook?.(to, from));
    if (!this.ready) {
      this.ready = true;
      for (const [listener] of this.readyListeners) listener(to);
    }
  }

  private abort(error: unknown, onAbort?: OnAbort): void {
    if (isError(error) && !isNavigationFailure(error)) {
      if (!this.errorCbs.length) console.error(error);
      this.errorCbs.forEach((listener) => listener(error));
    }
    onAbort?.(error);
  }

  private failToStart(error: unknown, from: Route): void {
    const stillStarting = from === START_LOCATION && isNavigationFailure(error, NavigationFailureType.redirected);
    if (!error || this.ready || stillStarting) return;
    this.ready = true;
    for (const [, listener] of this.readyListeners) listener?.(error);
  }

  private syncAddress(method: 'push' | 'replace'): void {
    const { fullPath } = this.current;
    if (this.router.mode !== 'abstract' && this.address.fullPath !== fullPath) this.write(method, fullPath);
  }

  private write(method: 'push' | 'replace', fullPath: string, state?: unknown): void {
    this.scroller.leave();
    this.address.write(method, fullPath, state);
    this.scroller.enter(this.address.key);
    this.lastIndex = this.address.history.index ?? -1;
  }

  setupListeners(): void {
    if (this.stopListening) return;
    if (this.router.options.scrollBehavior) {
      if (supports(this.router.options, 'restoresScrollAlone')) window.history.scrollRestoration = 'manual';
      this.scroller.leave();
      this.address.giveKey();
      this.scroller.enter(this.address.key);
    }
    this.stopListening = this.address.listen((lackedSlash) => {
      // A click on `<a href="#">` changes the address, but not the page.
      if (lackedSlash && supports(this.router.options, 'ignoresBareHash')) return;
      const from = this.current;
      this.scroller.leave();
      this.scroller.enter(this.address.key);
      this.transitionTo(this.address.fullPath, (route) => this.scroller.scroll(route, from, true));
    });
  }
}
