import type { Props } from '@v2r/helpers';
import { Transition } from '@v2r/kit';

const COLLAPSED = 'el-menu--collapse';
const targetWidths = new WeakMap<HTMLElement, number>();

const hooks = {
  onBeforeLeave(menu: HTMLElement) {
    menu.classList.toggle(COLLAPSED);
    targetWidths.set(menu, menu.clientWidth);
    menu.classList.toggle(COLLAPSED);
    Object.assign(menu.style, { width: `${menu.scrollWidth}px`, overflow: 'hidden' });
  },
  onLeave(menu: HTMLElement) {
    menu.classList.add('horizontal-collapse-transition');
    menu.style.width = `${targetWidths.get(menu)}px`;
  },
  onBeforeEnter: (menu: HTMLElement) => (menu.style.opacity = '0.2'),
  onEnter(menu: HTMLElement) {
    menu.classList.add('el-opacity-transition');
    menu.style.opacity = '1';
  },
  onAfterEnter(menu: HTMLElement) {
    menu.classList.remove('el-opacity-transition');
    menu.style.opacity = '';
  },
};

/** Slides the old menu to the new one's width, then fades that in. */
export const WidthTransition = (props: Props) => <Transition mode="out-in" {...hooks} {...props} />;
