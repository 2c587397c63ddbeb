import { component, IN_BODY, useFields, useInBody, useMounted, useOnce, useUnmounted } from '@v2r/kit';
import { type MouseEvent, useRef, useState } from 'react';
import { nextZIndex } from '../shared/config';
import { followDrag } from '../shared/drag';
import { useListeners } from '../shared/useListeners';
import { since } from '../shared/version';

interface ImageViewerProps {
  urls: string[];
  initialIndex: number;
  zIndex: number;
  onClose(): void;
}

const UNCHANGED = { scale: 1, degrees: 0, x: 0, y: 0, isAnimated: false };
const STEP = 0.2;
const WHEEL_STEP = 0.015;

/** Shows pictures over the whole window, one at a time. */
export const ImageViewer = component<ImageViewerProps>(function ImageViewer({ urls, initialIndex, zIndex, onClose }) {
  const [view, setView] = useFields({ index: initialIndex, fits: true, ...UNCHANGED });
  const root = useRef<HTMLDivElement>(null);
  const isModern = since('2.15.0');
  const layer = useOnce(() => (since('2.15.2') ? Math.max(zIndex, nextZIndex()) : zIndex));
  const [pageOverflow] = useState(document.body.style.overflow);
  const inBody = useInBody(root, isModern);
  useMounted(() => {
    document.body.style.overflow = 'hidden';
    root.current?.focus();
  });
  useUnmounted(() => (document.body.style.overflow = pageOverflow));

  const turnTo = (step: number) => setView(UNCHANGED, { index: (view.index + step + urls.length) % urls.length });
  const toggleFit = () => setView(UNCHANGED, { fits: !view.fits });
  const rotate = (degrees: number) => setView({ degrees: view.degrees + degrees, isAnimated: true });
  function zoom(step: number, isAnimated = true) {
    if (step > 0 || view.scale > STEP) setView({ scale: Number((view.scale + step).toFixed(3)) });
    setView({ isAnimated });
  }

  function drag(start: MouseEvent) {
    if (start.button) return;
    const { x, y } = view;
    start.preventDefault();
    let isWaiting = false;
    followDrag(({ pageX, pageY }) => {
      if (isWaiting) return;
      isWaiting = true;
      requestAnimationFrame(() => {
        isWaiting = false;
        setView({ x: x + pageX - start.pageX, y: y + pageY - start.pageY });
      });
    });
  }

  const keys: Record<string, () => void> = {
    Escape: onClose,
    ' ': toggleFit,
    ArrowLeft: () => turnTo(-1),
    ArrowRight: () => turnTo(1),
    ArrowUp: () => zoom(STEP),
    ArrowDown: () => zoom(-STEP),
  };
  useListeners(() => document, {
    keydown: ({ key }) => keys[key]?.(),
    wheel: ({ deltaY }) => zoom(deltaY < 0 ? WHEEL_STEP : -WHEEL_STEP, false),
  });

  const button = (name: string, icon: string, onClick: () => void) => (
    <span className={`el-image-viewer__btn el-image-viewer__${name}`} onClick={onClick}>
      <i className={`el-icon-${icon}`} />
    </span>
  );
  return inBody(
    <div {...IN_BODY} ref={root} tabIndex={-1} className="el-image-viewer__wrapper" style={{ zIndex: layer }}>
      <div className="el-image-viewer__mask" onClick={() => isModern && onClose()} />
      {button('close', isModern ? 'close' : 'circle-close', onClose)}
      {urls.length > 1 && button('prev', 'arrow-left', keys.ArrowLeft)}
      {urls.length > 1 && button('next', 'arrow-right', keys.ArrowRight)}
      <div className="el-image-viewer__btn el-image-viewer__actions">
        <div className="el-image-viewer__actions__inner">
          <i className="el-icon-zoom-out" onClick={keys.ArrowDown} />
          <i className="el-icon-zoom-in" onClick={keys.ArrowUp} />
          <i className="el-image-viewer__actions__divider" />
          <i className={view.fits ? 'el-icon-full-screen' : 'el-icon-c-scale-to-original'} onClick={toggleFit} />
          <i className="el-image-viewer__actions__divider" />
          <i className="el-icon-refresh-left" onClick={() => rotate(-90)} />
          <i className="el-icon-refresh-right" onClick={() => rotate(90)} />
        </div>
      </div>
      <div className="el-image-viewer__canvas">
        <img
          key={view.index}
          src={urls[view.index]}
          className="el-image-viewer__img"
          style={{
            transform: `scale(${view.scale}) rotate(${view.degrees}deg)`,
            transition: view.isAnimated ? 'transform .3s' : undefined,
            marginLeft: view.x,
            marginTop: view.y,
            ...(view.fits && { maxWidth: '100%', maxHeight: '100%' }),
          }}
          onMouseDown={drag}
        />
      </div>
    </div>,
  );
});
