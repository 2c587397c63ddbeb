// Plays one enter or leave transition on an element: the classes, the hooks and the wait.
import { capitalize } from '../names';
import type { Loose, Props } from '../types';

const classesOf = new WeakMap<Element, { names: Set<string>; observer: MutationObserver }>();

/** React rewrites `class` as a whole, so these classes are put back when it does. */
export function toggleClasses(element: Element, list: string, on: boolean): void {
  if (!classesOf.has(element)) {
    const names = new Set<string>();
    const restore = () => names.forEach((name) => element.classList.contains(name) || element.classList.add(name));
    classesOf.set(element, { names, observer: new MutationObserver(restore) });
  }
  const { names, observer } = classesOf.get(element)!;
  for (const name of list.match(/\S+/g) ?? []) {
    if (on) names.add(name);
    else names.delete(name);
    element.classList.toggle(name, on);
  }
  if (!element.classList.length) element.removeAttribute('class');
  if (names.size) observer.observe(element, { attributeFilter: ['class'] });
  else observer.disconnect();
}

function timing(style: Loose, kind: string) {
  const seconds = (name: string): number[] =>
    (style[kind + name] || '0s').split(', ').map((each: string) => parseFloat(each) || 0);
  const [delays, durations] = [seconds('Delay'), seconds('Duration')];
  const timeout = 1000 * Math.max(...durations.map((duration, index) => duration + delays[index % delays.length]));
  return { kind, timeout, count: durations.length };
}

export function whenFinished(element: Element, type: string | undefined, done: () => void): void {
  const style = getComputedStyle(element);
  const [longest] = (type ? [type] : ['animation', 'transition'])
    .map((kind) => timing(style, kind))
    .sort((a, b) => b.timeout - a.timeout);
  if (!(longest.timeout > 0)) return done();
  let ended = 0;
  const onEnd = (event: Event) => event.target === element && ++ended >= longest.count && finish();
  const timer = setTimeout(finish, longest.timeout + 1);
  function finish() {
    clearTimeout(timer);
    element.removeEventListener(`${longest.kind}end`, onEnd);
    done();
  }
  element.addEventListener(`${longest.kind}end`, onEnd);
}

type Phase = 'enter' | 'appear' | 'leave';

/** For each element in motion, the way to cut it short. */
const playing = new WeakMap<Element, { phase: Phase; finish(cancelled?: boolean): void }>();

export const finishNow = (element: Element): void => playing.get(element)?.finish();

export function finishEntering(element: Element): void {
  if (playing.get(element)?.phase !== 'leave') finishNow(element);
}

/** Tests switch transitions off, so that an element comes and goes at once. */
export const playback = { isOn: true };

/** Sets the first classes now. Returns the rest, for when the element is on the page. */
export function play(element: Element, phase: Phase, props: Props, done?: () => void): () => void {
  if (!playback.isOn) return () => done?.();
  const running = playing.get(element);
  if (running && (running.phase === 'leave') === (phase === 'leave')) return () => {};
  running?.finish(true);
  const plain = phase === 'appear' ? 'enter' : phase;
  const hook = (pattern: string) =>
    props[pattern.replace('*', capitalize(phase))] ?? props[pattern.replace('*', capitalize(plain))];
  const classes = (step: string) =>
    props[`${phase}${step}Class`] ??
    props[`${plain}${step}Class`] ??
    [props.name ?? 'v', plain, step.toLowerCase()].filter(Boolean).join('-');
  const toggle = (step: string, on: boolean) => props.css !== false && toggleClasses(element, classes(step), on);
  const main = hook('on*');
  const hookDecides = main?.length > 1;
  const duration = parseFloat(props.duration?.[plain] ?? props.duration);
  let isOver = false;

  function finish(cancelled = false) {
    if (isOver) return;
    isOver = true;
    playing.delete(element);
    for (const step of cancelled ? ['To', 'Active', ''] : ['To', 'Active']) toggle(step, false);
    if (cancelled) return void hook('on*Cancelled')?.(element);
    done?.();
    hook('onAfter*')?.(element);
  }

  playing.set(element, { phase, finish });
  hook('onBefore*')?.(element);
  toggle('', true);
  toggle('Active', true);
  if (props.css !== false) {
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        toggle('', false);
        if (isOver) return;
        toggle('To', true);
        if (hookDecides) return;
        if (Number.isNaN(duration)) whenFinished(element, props.type, finish);
        else setTimeout(() => finish(), duration);
      }),
    );
  }
  return () => {
    main?.(element, () => finish());
    if (props.css === false && !hookDecides) finish();
  };
}

const SETTINGS = /^(name|mode|appear|css|type|duration|(enter|appear|leave|move)(To|Active)?Class|on[A-Z].*)$/;

/** What is left of a transition's props once its own settings are taken out. */
export const withoutSettings = (props: Props): Props =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !SETTINGS.test(name)));
