import { changed, follow, useFields, useMounted, useUnmounted, useUpdated } from '@v2r/kit';
import { useRef } from 'react';
import type { FormScope } from './context';

/** Measures a label whose width is `auto`, and finds the widest one of a form that lines its labels up. */
export function useLabelWidth({ labels, labelWidth }: FormScope, isAuto: boolean) {
  const label = useRef<HTMLLabelElement>(null);
  const [own, setOwn] = useFields({ width: 0 });

  function measure() {
    const width = (isAuto && label.current && Math.ceil(parseFloat(getComputedStyle(label.current).width))) || 0;
    if (width !== own.width) changed(labels);
    setOwn({ width });
  }

  useMounted(() => {
    labels.add(own);
    measure();
  });
  useUpdated(measure);
  useUnmounted(() => labels.delete(own) && own.width && changed(labels));

  if (labelWidth === 'auto') follow(labels);
  const widest = labelWidth === 'auto' ? Math.max(0, ...[...labels].map(({ width }) => width)) : 0;
  return { label, own: own.width, widest };
}
