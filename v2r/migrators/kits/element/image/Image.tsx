import { renderSlot, withNativeEvent } from '@v2r/helpers';
import {
  component,
  type Slot,
  splitAttrs,
  useChange,
  useExpose,
  useFields,
  useLatest,
  useMounted,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import type { CSSProperties, SyntheticEvent } from 'react';
import { t } from '../shared/config';
import { ImageViewer } from './ImageViewer';

export interface ImageProps {
  src?: string;
  fit?: CSSProperties['objectFit'];
  /** The pictures that a click shows in full. */
  previewSrcList?: string[];
  zIndex?: number;
  onLoad?: (event: Event) => void;
  onError?: (event: Event) => void;
  onClick?: (event: Event) => void;
  placeholderSlot?: Slot;
  errorSlot?: Slot;
}

export const Image = component<ImageProps>(function Image(props) {
  const { src, fit, previewSrcList, zIndex = 2000, onClick, placeholderSlot, errorSlot, ...others } = props;
  const [attributes, rest] = splitAttrs(others);
  const latest = useLatest(props);
  const [state, setState] = useFields({ phase: 'loading' as 'loading' | 'loaded' | 'failed', isViewing: false });
  const hasPreview = Array.isArray(previewSrcList) && previewSrcList.length > 0;

  function load() {
    const probe = document.createElement('img');
    setState({ phase: 'loading' });
    probe.onload = () => latest.current.src === src && setState({ phase: 'loaded' });
    probe.addEventListener('error', (event) => {
      if (latest.current.src !== src) return;
      setState({ phase: 'failed' });
      latest.current.onError?.(event);
    });
    Object.assign(probe, { referrerPolicy: attributes.referrerPolicy ?? '', src });
  }

  const preview = () => setState({ isViewing: hasPreview });
  function click(event: SyntheticEvent) {
    preview();
    onClick?.(event.nativeEvent);
  }

  useMounted(load);
  useChange(src, load);
  useExpose({
    clickHandler: preview,
    get showViewer() {
      return state.isViewing;
    },
    set showViewer(isViewing) {
      setState({ isViewing });
    },
  });
  return withAttrs(
    rest,
    <div className="el-image">
      {state.phase === 'loading' && renderSlot(placeholderSlot, null, <div className="el-image__placeholder" />)}
      {state.phase === 'failed' &&
        renderSlot(errorSlot, null, <div className="el-image__error">{t('el.image.error')}</div>)}
      {state.phase === 'loaded' && (
        <img
          {...attributes}
          src={src}
          className={clsx('el-image__inner', hasPreview && 'el-image__preview')}
          style={{ objectFit: fit }}
          onLoad={withNativeEvent(props.onLoad)}
          onClick={click}
        />
      )}
      {hasPreview && state.isViewing && (
        <ImageViewer
          urls={previewSrcList}
          initialIndex={Math.max(0, previewSrcList.indexOf(src!))}
          zIndex={zIndex}
          onClose={() => setState({ isViewing: false })}
        />
      )}
    </div>,
  );
});
