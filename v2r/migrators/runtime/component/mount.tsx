import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createContainer } from '../dom/container';
import { Model } from '../model/Model';
import { afterCommit, Commit, mountSync } from '../scheduler';
import type { Loose, Props } from '../types';
import { Rendered, renderOf } from './observer';

export function mountModel(model: Loose, target?: string | Element): void {
  const mountPoint = typeof target === 'string' ? document.querySelector(target) : target;
  const container = createContainer(mountPoint);
  const root = createRoot(container.fragment);
  const { _instance: instance, $options: options } = model;
  instance.root.marker = container.anchor;
  instance.root.last = mountPoint ?? undefined;
  instance.root.isContainerRoot = true;
  // The elements stay on the page: removing them is up to whoever put them there.
  instance.disposers.add(() =>
    afterCommit(Commit.TEARDOWN, () => {
      container.release();
      root.unmount();
    }),
  );
  const content = <Rendered instance={instance} view={renderOf} />;
  const Provider = options.router?.app === model && options.router.Provider;
  mountSync(() => root.render(Provider ? <Provider>{content}</Provider> : content));
}

/** Starts an app in place of the element `target`. `options` holds its `router`, `store` and `i18n`. */
export function mountApp(app: ReactNode, target: string | Element, options: Props = {}): Loose {
  return new Model({ ...options, render: () => app }).$mount(target);
}
