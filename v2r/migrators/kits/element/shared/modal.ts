// The one backdrop that all dialogs share, the Escape key, and the lock on the page's scrolling.
import { nextZIndex } from './config';

export interface ModalOptions {
  modal?: boolean;
  modalAppendToBody?: boolean;
  lockScroll?: boolean;
  onEscape(): void;
}

interface Layer {
  zIndex: number;
  onEscape(): void;
}

const FADE = 200;
const LOCKED = 'el-popup-parent--hidden';
const layers: Layer[] = [];
const backdrop = Object.assign(document.createElement('div'), { className: 'v-modal', tabIndex: 0 });

window.addEventListener('keydown', (event) => event.keyCode === 27 && layers.at(-1)?.onEscape());

function fade(direction: 'enter' | 'leave', done?: () => void): void {
  backdrop.classList.add(`v-modal-${direction}`);
  setTimeout(() => {
    done?.();
    backdrop.classList.remove(`v-modal-${direction}`);
  }, FADE);
}

function addLayer(layer: Layer, parent: Element): () => void {
  if (!layers.length) fade('enter');
  layers.push(layer);
  parent.append(backdrop);
  backdrop.style.zIndex = String(layer.zIndex);
  return () => {
    layers.splice(layers.indexOf(layer), 1);
    if (layers.length) backdrop.style.zIndex = String(layers.at(-1)!.zIndex);
    else fade('leave', () => layers.length || backdrop.remove());
  };
}

/** The page keeps its width when its scroll bar goes. */
function lockPage(): (() => void) | undefined {
  const { body, documentElement } = document;
  if (body.classList.contains(LOCKED)) return;
  const own = body.style.paddingRight;
  const bar = window.innerWidth - documentElement.clientWidth;
  if (bar > 0) body.style.paddingRight = `${parseInt(getComputedStyle(body).paddingRight) + bar}px`;
  body.classList.add(LOCKED);
  return () => {
    body.style.paddingRight = own;
    body.classList.remove(LOCKED);
  };
}

/** Brings `wrapper` to the front. Returns the way to end that, once it has faded or at once. */
export function openModal(wrapper: HTMLElement, options: ModalOptions): (isAtOnce?: boolean) => void {
  const { modal, modalAppendToBody, lockScroll, onEscape } = options;
  const parent = (!modalAppendToBody && wrapper.parentElement) || document.body;
  const removeLayer = modal ? addLayer({ zIndex: nextZIndex(), onEscape }, parent) : undefined;
  const unlock = modal && lockScroll ? lockPage() : undefined;
  wrapper.style.zIndex = String(nextZIndex());
  return (isAtOnce) => {
    removeLayer?.();
    if (isAtOnce) unlock?.();
    else if (unlock) setTimeout(unlock, FADE);
  };
}
