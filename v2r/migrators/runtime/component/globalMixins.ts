import { Model } from '../model/Model';
import type { Loose, Props } from '../types';
import { useOnce } from './hooks';
import { currentInstance } from './Instance';

/** What the app's global mixins make for a component that has these options. It lasts as long as the component. */
export function useGlobalMixins(options: Props): Loose {
  const instance = currentInstance('useGlobalMixins');
  return useOnce(() => {
    const model = new Model({ ...options, parent: instance.parentModel() });
    instance.disposers.add(() => model.$destroy());
    return model;
  });
}
