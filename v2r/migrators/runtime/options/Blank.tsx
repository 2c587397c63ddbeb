// What a library's component leaves on the page while it shows nothing. Some find their container through it.
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { RootElement } from '../component/root';
import { handles } from '../dom/placement';

/** React renders no comments, so it holds an element off the page in this one's place. */
export function Blank({ root }: { root: RootElement }): ReactNode {
  const handle = useRef<HTMLTemplateElement>(null);
  useLayoutEffect(() => {
    if (handles.has(handle.current!)) return;
    const [blank, marker] = [new Comment(), new Comment()];
    const remove = () => {
      blank.remove();
      marker.remove();
      if (root.blank === blank) root.blank = undefined;
    };
    handle.current!.replaceWith(blank, marker);
    handles.set(handle.current!, { element: () => blank, marker, remove });
    root.blank = blank;
  }, [root]);
  return <template ref={handle} />;
}
