import { useBeforeDestroy, useMounted, useObservable } from '@v2r';
import { useChange } from '@v2r/kit';
import { useRef } from 'react';
import type { FormScope } from './context';

/** Measures a label whose width is `auto`, and finds the widest one of a form that lines its labels up. */
export function useLabelWidth({ labels, labelWidth }: FormScope, isAuto: boolean) {
  const label = useRef<HTMLLabelElement>(null);
  const own = useObservable(() => ({ width: 0 }));

  function measure() {
    own.width = (isAuto && label.current && Math.ceil(parseFloat(getComputedStyle(label.current).width))) || 0;
  }

  useMounted(() => {
    labels.all.push(own);
    measure();
  });
  useChange({}, measure);
  useBeforeDestroy(() => (labels.all = labels.all.filter((each) => each !== own)));

  const widest = labelWidth === 'auto' ? Math.max(0, ...labels.all.map(({ width }) => width)) : 0;
  return { label, own: own.width, widest };
}
