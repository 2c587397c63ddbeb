// Steps that are taken from inside the page. The browser's own touches go by the real clock.
import { clock } from './clock.js';
import { rest } from './settle.js';
import { sampleFile } from './samples.js';

export const gestures = (() => {
  const TOUCH_MS = 30;
  const SHORTEST_SWIPE = 120;
  const LONGEST_SWIPE = 600;
  const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
  const TYPED = /^(text|textarea|search|email|url|tel|password|number|)$/;
  const loud = { bubbles: true, cancelable: true, composed: true };
  const windowOf = (element) => element.ownerDocument.defaultView;

  function announce(field) {
    for (const type of ['input', 'change']) field.dispatchEvent(new (windowOf(field).Event)(type, loud));
  }

  function carrying(name) {
    const transfer = new DataTransfer();
    transfer.items.add(sampleFile(name));
    return transfer;
  }

  let chooser = null;
  // An input that is in no document opens its chooser too, and no listener of ours hears that.
  for (const method of ['click', 'showPicker']) {
    const original = HTMLInputElement.prototype[method];
    HTMLInputElement.prototype[method] = function () {
      return chooser && this.type === 'file' ? chooser(this) : original.call(this);
    };
  }
  window.addEventListener('click', (event) => {
    if (!chooser || event.target.type !== 'file' || event.defaultPrevented) return;
    event.preventDefault();
    chooser(event.target);
  });

  /** A file input takes the file. Anything else is clicked, and if it opens no chooser, dropped on. */
  async function upload(element, name) {
    let input = element.type === 'file' ? element : null;
    if (!input) {
      chooser = (opened) => void (input = opened);
      element.click();
      await rest(false);
      chooser = null;
    }
    const dataTransfer = carrying(name);
    if (input) {
      input.files = dataTransfer.files;
      return announce(input);
    }
    for (const type of ['dragenter', 'dragover', 'drop']) {
      element.dispatchEvent(new DragEvent(type, { ...loud, dataTransfer }));
      await rest(false);
    }
  }

  /** False if the page has cancelled it. */
  async function touch(target, phase, [clientX, clientY]) {
    const { PointerEvent, Touch, TouchEvent, scrollX, scrollY } = windowOf(target);
    const place = { clientX, clientY, screenX: clientX, screenY: clientY };
    const finger = new Touch({ ...place, identifier: 1, target, pageX: clientX + scrollX, pageY: clientY + scrollY });
    const down = phase === 'end' ? [] : [finger];
    const pointer = { ...loud, ...place, pointerType: 'touch', pointerId: 1, isPrimary: true, buttons: down.length };
    const lists = { touches: down, targetTouches: down, changedTouches: [finger] };
    target.dispatchEvent(new PointerEvent(`pointer${{ start: 'down', move: 'move', end: 'up' }[phase]}`, pointer));
    const goesOn = target.dispatchEvent(new TouchEvent(`touch${phase}`, { ...loud, ...lists }));
    await rest(false);
    clock.moveTo(clock.now + TOUCH_MS);
    return goesOn;
  }

  /** The middle of what is in sight of an element, its size, and what a finger would touch there. */
  async function touchable(element) {
    element.scrollIntoViewIfNeeded();
    await rest();
    const { innerWidth, innerHeight, document } = windowOf(element);
    const box = element.getBoundingClientRect();
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const middle = [(left + right) / 2, (top + bottom) / 2].map(Math.round);
    const target = document.elementFromPoint(...middle);
    if (!target) throw new Error('the element is out of reach');
    return { middle, size: [right - left, bottom - top], target };
  }

  async function swipe(element, direction) {
    const { middle, size, target } = await touchable(element);
    const length = size.map((side) => Math.min(Math.max(side * 0.6, SHORTEST_SWIPE), LONGEST_SWIPE));
    const at = (share) =>
      middle.map((start, axis) => Math.round(start + DIRECTIONS[direction][axis] * length[axis] * share));
    await touch(target, 'start', at(-0.5));
    for (const share of [-0.3, 0, 0.5]) await touch(target, 'move', at(share));
    await touch(target, 'end', at(0.5));
  }

  async function tap(element) {
    const { middle, target } = await touchable(element);
    const passes = [await touch(target, 'start', middle), await touch(target, 'end', middle)];
    const mouse = { ...loud, clientX: middle[0], clientY: middle[1], detail: 1 };
    for (const type of passes.every(Boolean) ? ['mousedown', 'mouseup', 'click'] : [])
      target.dispatchEvent(new (windowOf(target).MouseEvent)(type, mouse));
  }

  function write(field, text) {
    const { document, HTMLInputElement, getSelection } = windowOf(field);
    if (field.options) {
      const option = [...field.options].find(({ label, value }) => [label, value].includes(text));
      if (!option) throw new Error(`no option ${JSON.stringify(text)}`);
      option.selected = true;
      announce(field);
    } else if (!TYPED.test(field.type ?? '')) {
      // React watches the field's own setter, and would take the value for one of its own.
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(field, text);
      announce(field);
    } else if (document.activeElement === field) {
      if (field.select) field.select();
      else getSelection().selectAllChildren(field);
      document.execCommand(text ? 'insertText' : 'delete', false, text);
    }
  }

  /** One field of a form. `true` ticks a box. */
  async function enter(field, value) {
    if (value === true) field.click();
    else if (field.type === 'file') await upload(field, value);
    else {
      field.focus();
      await rest();
      write(field, value);
      await rest(false);
      field.blur();
    }
    await rest(false);
  }

  return { upload, swipe, tap, enter };
})();

/** As when a laptop wakes: each timer that has fallen due fires once. */
export const skip = (ms) => clock.moveTo(clock.now + ms);
