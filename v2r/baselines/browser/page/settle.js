// Moves virtual time, one timer, frame or animation at a time, until the page is at rest.
import { clock, real } from './clock.js';
import { loading } from './loading.js';

export const SHORT_TIMER = 500;
export const isEndless = (animation) => animation.effect?.getComputedTiming().endTime === Infinity;

export const { settle, rest } = (() => {
  const FRAMES_PATIENCE = 1200;
  const LONGEST_TRANSITION = 2001;
  const MOST_RESTLESS_FRAMES = 20;
  const channel = new MessageChannel();
  const waiting = [];
  let changed = false;

  channel.port1.onmessage = () => waiting.shift()();
  const task = () => new Promise((resolve) => channel.port2.postMessage(waiting.push(resolve)));
  new MutationObserver(() => (changed = true)).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  window.addEventListener('scroll', () => (changed = true), true);

  // React renders and runs effects in a chain of tasks.
  async function tasks() {
    for (let turn = 0; turn < 4; turn++) await task();
  }

  /** Lets all happen that needs no time. Observers and scroll events need a real frame. */
  async function rest(needsFrame = true) {
    let active = false;
    for (let frames = 0; frames < MOST_RESTLESS_FRAMES; frames++) {
      await tasks();
      if (await loading.finish()) changed = true;
      if (!changed && !needsFrame) break;
      active ||= changed;
      changed = needsFrame = false;
      await new Promise(real.requestAnimationFrame);
    }
    return active;
  }

  // The document's timeline is frozen, so animations move only here.
  const running = () =>
    document
      .getAnimations()
      .filter((each) => each.playState === 'running' && each.timeline === document.timeline)
      .filter((each) => each.playbackRate && !isEndless(each));
  const remaining = (animation) =>
    animation.playbackRate > 0
      ? (animation.effect.getComputedTiming().endTime - animation.currentTime) /
        animation.playbackRate
      : animation.currentTime / -animation.playbackRate;

  /** Chromium looks under the mouse again only after a layout, and a transform causes none. */
  function refreshHover() {
    const probe = document.createElement('span');
    probe.style.position = 'fixed';
    document.documentElement.append(probe);
    probe.getBoundingClientRect();
    probe.remove();
  }

  function moveTo(time, animations) {
    const passed = Math.max(time - clock.now, 0);
    for (const animation of animations) {
      if (remaining(animation) <= passed + 0.5) {
        animation.finish();
        changed = true;
      } else animation.currentTime += passed * animation.playbackRate;
    }
    if (animations.some((each) => each.playState === 'finished')) refreshHover();
    clock.moveTo(time);
  }

  const isShort = (timer) => !timer.repeats && timer.wait <= SHORT_TIMER;
  /** Vue ends a transition by a timer where no style has changed, as when a leave cuts an enter short. */
  const awaitsTransition = () =>
    clock.timers().some((timer) => !timer.repeats && timer.wait <= LONGEST_TRANSITION) &&
    Boolean(document.querySelector('[class*="-leave-active"], [class*="-enter-active"]'));

  /** Takes from `least` to `most` ms, and ends `quiet` ms after the last sign of life. */
  async function settle({ least, most, quiet }) {
    const start = clock.now;
    let alive = start;
    await rest();
    for (;;) {
      const animations = running();
      const drawing = quiet > 0 && clock.wantsFrame() && clock.now - start < FRAMES_PATIENCE;
      const busy = drawing || animations.length > 0 || clock.timers().some(isShort) || (quiet > 0 && awaitsTransition());
      const end = Math.min(start + most, busy ? Infinity : Math.max(start + least, alive + quiet));
      // A replay may take longer to rest than its baseline did. That must not bring a poll forward.
      const isOvertime = (time) => !quiet && time > start + least;
      const held = clock.timers().filter((timer) => !isShort(timer) && isOvertime(timer.due));
      const next = Math.min(
        clock.nextDue(held),
        ...animations.map((each) => clock.now + Math.round(remaining(each))),
      );
      const until = Math.min(next, end);
      if (isOvertime(until)) for (const timer of held) timer.due += until - Math.max(clock.now, start + least);
      if (next > end) {
        moveTo(end, animations);
        await rest(animations.length > 0);
        // Only now, since a debounce reads the date to tell that its time has come.
        if (isOvertime(clock.now)) clock.setDateBack(clock.now - start - least);
        return { elapsed: clock.now - start, restless: quiet > 0 && end === start + most };
      }
      moveTo(next, animations);
      // An animation's end is announced before a timer that is due at the same time.
      if (!changed) clock.runNext();
      if ((await rest(false)) || busy) alive = clock.now;
    }
  }

  return { settle, rest };
})();
