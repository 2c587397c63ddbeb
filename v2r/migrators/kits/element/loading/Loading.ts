import { host } from '@v2r/kit';
import { directive } from './directive';
import { Mask, type MaskOptions } from './Mask';
import { Over } from './Over';

export interface LoadingOptions extends MaskOptions {
  target?: string | HTMLElement | null;
}

let wholePage: ServiceMask | undefined;

class ServiceMask extends Mask {
  close(): void {
    if (wholePage === this) wholePage = undefined;
    this.hide(() => this.$el.remove());
  }
}

/** Covers the page or a `target` until it is closed. The page has only one such mask at a time. */
function service({ target, fullscreen = true, ...options }: LoadingOptions = {}): ServiceMask {
  const element = (typeof target === 'string' ? document.querySelector<HTMLElement>(target) : target) ?? document.body;
  const isWhole = element === document.body;
  if (isWhole && fullscreen && wholePage) return wholePage;
  const mask = new ServiceMask(element, { ...options, fullscreen: isWhole && fullscreen });
  if (isWhole && fullscreen) wholePage = mask;
  mask.show();
  return mask;
}

export const Loading = {
  directive,
  Over,
  service,
  install(): void {
    directive.install();
    host.globals.prototype.$loading = service;
  },
};
