import { nextTick, toggleClasses, toggleWithTransition } from '@v2r/kit';
import clsx from 'clsx';
import { nextZIndex } from '../shared/config';
import { since } from '../shared/version';

export interface MaskOptions {
  text?: string | null;
  spinner?: string | null;
  background?: string | null;
  customClass?: string | null;
  fullscreen?: boolean;
  /** Whether it covers its target from inside <body>. */
  body?: boolean;
  lock?: boolean;
}

const FADE = 'el-loading-fade';
const CIRCLE =
  '<svg viewBox="25 25 50 50" class="circular"><circle cx="50" cy="50" r="20" fill="none" class="path"/></svg>';

const create = (tag: string, className: string) => Object.assign(document.createElement(tag), { className });

/** The veil and spinner over one element. It is plain DOM, as it is added to elements that others render. */
export class Mask {
  readonly $el: HTMLElement;
  readonly #target: HTMLElement;
  readonly #options: MaskOptions;
  readonly #spinner = create('div', 'el-loading-spinner');
  readonly #label = create('p', 'el-loading-text');
  #isWanted = false;

  constructor(target: HTMLElement, options: MaskOptions) {
    const { text, spinner, background, customClass, fullscreen } = (this.#options = options);
    this.#target = target;
    this.$el = create('div', clsx('el-loading-mask', customClass, fullscreen && 'is-fullscreen'));
    Object.assign(this.$el.style, { backgroundColor: background ?? '', display: 'none' });
    this.$el.append(this.#spinner);
    if (spinner) this.#spinner.append(create('i', spinner));
    else this.#spinner.innerHTML = CIRCLE;
    this.setText(text);
  }

  /** Keeps it out of reactive data. */
  get __v_skip(): boolean {
    return true;
  }

  get text(): string {
    return this.#label.textContent ?? '';
  }

  set text(text: string | null | undefined) {
    this.#label.textContent = text ?? '';
    if (text) this.#spinner.append(this.#label);
    else this.#label.remove();
  }

  setText(text?: string | null): void {
    this.text = text;
  }

  get #parent(): HTMLElement {
    return this.#options.fullscreen || this.#options.body ? document.body : this.#target;
  }

  show(): void {
    const { fullscreen, body, lock } = this.#options;
    const parent = this.#parent;
    this.#isWanted = true;
    if (fullscreen) this.$el.style.zIndex = String(nextZIndex());
    else if (body) this.#cover();
    const positioned = ['absolute', 'fixed', ...(since('2.15.10') ? ['sticky'] : [])];
    // As in Element, the class is lost when the parent's own classes change, which brings a table's border back.
    if (!positioned.includes(getComputedStyle(parent).position)) parent.classList.add('el-loading-parent--relative');
    if (fullscreen && lock) toggleClasses(parent, 'el-loading-parent--hidden', true);
    parent.append(this.$el);
    nextTick(() => this.#isWanted && toggleWithTransition(this.$el, true, FADE));
  }

  hide(done?: () => void): void {
    this.#isWanted = false;
    const release = () => {
      toggleClasses(this.#parent, 'el-loading-parent--relative el-loading-parent--hidden', false);
      done?.();
    };
    if (this.$el.style.display === 'none') release();
    else toggleWithTransition(this.$el, false, FADE, release);
  }

  /** React empties an element whose one child is a text that changed. */
  restore(): void {
    if (this.#isWanted && !this.$el.parentNode) this.#parent.append(this.$el);
  }

  #cover(): void {
    const { top, left, width, height } = this.#target.getBoundingClientRect();
    const { marginTop, marginLeft } = getComputedStyle(document.body);
    const box = {
      top: top + scrollY - parseInt(marginTop),
      left: left + scrollX - parseInt(marginLeft),
      width,
      height,
    };
    for (const [name, value] of Object.entries(box)) this.$el.style.setProperty(name, `${value}px`);
  }
}
