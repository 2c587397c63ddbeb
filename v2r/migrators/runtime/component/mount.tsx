import { Fragment, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createContainer } from '../dom/container';
import { HearsBody } from '../dom/rootKind';
import { afterCommit, Commit, mountSync } from '../scheduler';
import type { Loose } from '../types';
import { Rendered, renderOf } from './observer';

export function mountModel(model: Loose, target?: string | Element, isStrict = true): void {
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
  const content = (
    <HearsBody value>
      <Rendered instance={instance} view={renderOf} />
    </HearsBody>
  );
  const Provider = options.router?.app === model && options.router.Provider;
  const Mode = isStrict ? StrictMode : Fragment;
  mountSync(() => root.render(<Mode>{Provider ? <Provider>{content}</Provider> : content}</Mode>));
}
