import { nextTick, useFields, useMounted, useUpdated } from '@v2r/kit';
import { type RefObject, useRef } from 'react';
import type { InputHandle } from '../input/Input';
import type { Size } from '../shared/config';
import { useResize } from '../shared/useResize';

const HEIGHTS: Partial<Record<Size, number>> = { medium: 36, small: 32, mini: 28 };

/** The measures of a select. Its tags lie over its field, which must be made high enough for them. */
export function useBox(field: RefObject<InputHandle | null>, size: Size, tagCount: number | undefined) {
  const root = useRef<HTMLDivElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const natural = useRef(0);
  const [box, setBox] = useFields({ width: 0, fieldWidth: 0, height: undefined as number | undefined });

  function fitTags() {
    if (tagCount === undefined || !tags.current || !natural.current) return;
    const needed = tagCount ? Math.round(tags.current.getBoundingClientRect().height) : 0;
    setBox({ height: needed > natural.current ? needed + 6 : natural.current });
  }

  function measure() {
    setBox({ width: root.current?.getBoundingClientRect().width ?? 0 });
    setBox({ fieldWidth: field.current?.$el.getBoundingClientRect().width ?? 0 });
  }

  useMounted(() => {
    natural.current = field.current?.getInput().getBoundingClientRect().height || (HEIGHTS[size] ?? 40);
    nextTick(measure);
  });
  useResize(() => root.current, measure);
  useUpdated(fitTags);
  return { root, tags, ...box };
}
