import { css, type Loose, renderSlot } from '@v2r/helpers';
import { component, nextTick, type Slot, useExpose, useFields, useMounted, withAttrs } from '@v2r/kit';
import clsx, { type ClassValue } from 'clsx';
import { useRef } from 'react';
import { useResize } from '../shared/useResize';
import { Bar } from './Bar';
import { scrollbarWidth } from './scrollbarWidth';

export interface ScrollbarProps {
  /** Leaves the browser's own scrollbars in place. */
  native?: boolean;
  wrapClass?: ClassValue;
  wrapStyle?: unknown;
  viewClass?: ClassValue;
  viewStyle?: unknown;
  /** Says that the content never changes size. */
  noresize?: boolean;
  tag?: string;
  children?: Slot;
}

export interface ScrollbarHandle {
  $el: HTMLElement;
  /** The element that scrolls. */
  wrap: HTMLElement;
  /** Sizes the thumbs again. */
  update(): void;
  /** Moves the thumbs to where the content has been scrolled. */
  handleScroll(): void;
}

const thumbSize = (visible: number, whole: number) => (visible < whole ? `${(visible * 100) / whole}%` : '');

export const Scrollbar = component<ScrollbarProps>(function Scrollbar(props) {
  const { native, wrapClass, wrapStyle, viewClass, viewStyle, noresize, tag = 'div', children, ...rest } = props;
  const wrap = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLElement>(null);
  const [thumbs, setThumbs] = useFields({ width: '0', height: '0', x: 0, y: 0 });

  function update() {
    if (!wrap.current) return;
    setThumbs({ width: thumbSize(wrap.current.clientWidth, wrap.current.scrollWidth) });
    setThumbs({ height: thumbSize(wrap.current.clientHeight, wrap.current.scrollHeight) });
  }

  function handleScroll() {
    if (!wrap.current) return;
    setThumbs({ x: (wrap.current.scrollLeft * 100) / wrap.current.clientWidth });
    setThumbs({ y: (wrap.current.scrollTop * 100) / wrap.current.clientHeight });
  }

  useMounted(() => nextTick(update));
  useResize(() => (native || noresize ? null : view.current), update);
  useExpose({
    update,
    handleScroll,
    get wrap() {
      return wrap.current;
    },
    get $refs() {
      return { wrap: wrap.current, resize: view.current };
    },
  });

  const gutter = scrollbarWidth();
  const View: Loose = tag;
  return withAttrs(
    rest,
    <div className="el-scrollbar">
      <div
        ref={wrap}
        className={clsx(wrapClass, 'el-scrollbar__wrap', !native && !gutter && 'el-scrollbar__wrap--hidden-default')}
        style={css(wrapStyle, gutter && { marginBottom: `-${gutter}px`, marginRight: `-${gutter}px` })}
        onScroll={handleScroll}
      >
        <View ref={view} className={clsx('el-scrollbar__view', viewClass)} style={css(viewStyle)}>
          {renderSlot(children)}
        </View>
      </div>
      {!native && <Bar direction="horizontal" size={thumbs.width} move={thumbs.x} wrap={wrap} />}
      {!native && <Bar direction="vertical" size={thumbs.height} move={thumbs.y} wrap={wrap} />}
    </div>,
  );
});
