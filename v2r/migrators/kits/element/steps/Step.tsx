import { renderSlot, text, useBeforeDestroy, useCreated, useObservable, withAttrs } from '@v2r';
import { component, type Slot, useChange } from '@v2r/kit';
import clsx from 'clsx';
import { useContext } from 'react';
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
  const entry = useObservable(() => ({ status: given, steps }));
  useCreated(() => steps.push(entry));
  useBeforeDestroy(() => steps.splice(steps.indexOf(entry), 1));
  useChange(given, () => (entry.status = given));

  function statusAt(place: number): Status {
    if (active > place) return finishStatus;
    const followsError = place > 0 && (steps[place - 1]?.status || finishStatus) === 'error';
    return active === place && !followsError ? processStatus : 'wait';
  }

  const { length } = entry.steps;
  const index = steps.indexOf(entry);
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
