import { renderSlot, text } from '@v2r/helpers';
import {
  asStore,
  changed,
  component,
  follow,
  type Slot,
  useChange,
  useMounted,
  useUnmounted,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { useContext, useState } from 'react';
import { type Status, StepsContext } from './Steps';

export interface StepProps {
  title?: string;
  description?: string;
  icon?: string;
  status?: Status;
  titleSlot?: Slot;
  descriptionSlot?: Slot;
  iconSlot?: Slot;
}

const LINE_DELAY = 150;

export const Step = component<StepProps>(function Step(props) {
  const { title, description, icon, status: given, titleSlot, descriptionSlot, iconSlot, ...rest } = props;
  const { steps, active, space, direction, finishStatus, processStatus, alignCenter, simple } =
    useContext(StepsContext);
  const [entry] = useState(() => asStore({ status: given }, () => changed(steps)));
  follow(steps);
  useMounted(() => {
    steps.push(entry);
    changed(steps);
  });
  useUnmounted(() => {
    if (steps.includes(entry)) steps.splice(steps.indexOf(entry), 1);
    changed(steps);
  });
  useChange(given, () => (entry.status = given));

  function statusAt(place: number): Status {
    if (active > place) return finishStatus;
    const followsError = place > 0 && (steps[place - 1]?.status || finishStatus) === 'error';
    return active === place && !followsError ? processStatus : 'wait';
  }

  // Until it has entered itself, it stands last.
  const all = steps.includes(entry) ? steps : [...steps, entry];
  const { length } = all;
  const index = all.indexOf(entry);
  const isLast = index === length - 1;
  const isVertical = direction === 'vertical';
  const isCentred = alignCenter && !isVertical && !simple;
  const status = given || statusAt(index);
  const next = statusAt(index + 1);
  const isReached = next !== 'wait' && next !== processStatus;
  const gap = simple ? '' : space;
  const share = `${100 / (length - (alignCenter ? 0 : 1))}%`;
  const margin = isLast ? undefined : 0;
  const line = {
    transitionDelay: `${(next === 'wait' ? -index : index) * LINE_DELAY}ms`,
    borderWidth: isReached && !simple ? 1 : 0,
    [isVertical ? 'height' : 'width']: isReached ? '100%' : '0%',
  };
  const plainIcon = icon ? (
    <i className={`el-step__icon-inner ${icon}`} />
  ) : (
    !simple && <div className="el-step__icon-inner">{index + 1}</div>
  );

  return withAttrs(
    rest,
    <div
      className={clsx('el-step', simple ? 'is-simple' : `is-${direction}`, {
        'is-flex': isLast && !gap && !alignCenter,
        'is-center': isCentred,
      })}
      style={{
        flexBasis: typeof gap === 'number' ? gap : gap || share,
        ...(!isVertical && (isLast ? { maxWidth: `${100 / length}%` } : { marginRight: 0 })),
      }}
    >
      <div className={`el-step__head is-${status}`}>
        <div className="el-step__line" style={{ marginRight: margin }}>
          <i className="el-step__line-inner" style={isLast ? undefined : line} />
        </div>
        <div className={`el-step__icon is-${icon ? 'icon' : 'text'}`}>
          {status === 'success' || status === 'error' ? (
            <i className={`el-step__icon-inner is-status el-icon-${status === 'success' ? 'check' : 'close'}`} />
          ) : (
            renderSlot(iconSlot, null, plainIcon)
          )}
        </div>
      </div>
      <div className="el-step__main">
        <div className={`el-step__title is-${status}`}>{renderSlot(titleSlot, null, text(title))}</div>
        {simple ? (
          <div className="el-step__arrow" />
        ) : (
          <div className={`el-step__description is-${status}`}>
            {renderSlot(descriptionSlot, null, text(description))}
          </div>
        )}
      </div>
    </div>,
  );
});
