import type { Props } from '@v2r/helpers';
import { Transition } from '@v2r/kit';

const CLASS = 'collapse-transition';

function setHeight({ style }: HTMLElement, height: string, padding: string): void {
  Object.assign(style, { height, paddingTop: padding, paddingBottom: padding });
}

function begin(element: HTMLElement, height: string, padding: string): void {
  setHeight(element, height, padding);
  element.style.overflow = 'hidden';
}

function end(element: HTMLElement): void {
  element.classList.remove(CLASS);
  setHeight(element, '', '');
  element.style.overflow = '';
}

const hooks = {
  onBeforeEnter(element: HTMLElement) {
    element.classList.add(CLASS);
    begin(element, '0', '0');
  },
  onEnter: (element: HTMLElement) => setHeight(element, element.scrollHeight ? `${element.scrollHeight}px` : '', ''),
  onAfterEnter: end,
  onBeforeLeave: (element: HTMLElement) => begin(element, `${element.scrollHeight}px`, ''),
  onLeave(element: HTMLElement) {
    if (!element.scrollHeight) return;
    element.classList.add(CLASS);
    setHeight(element, '0', '0');
  },
  onAfterLeave: end,
};

/** Folds its child open and shut, as that comes and goes or as `show` changes. */
export const CollapseTransition = (props: Props) => <Transition {...hooks} {...props} />;
