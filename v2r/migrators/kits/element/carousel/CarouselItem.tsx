import { renderSlot } from '@v2r/helpers';
import { changed, component, type Slot, useExpose, useLive, useMounted, useUnmounted, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useContext } from 'react';
import { inPageOrder } from '../shared/inPageOrder';
import { cardOffset, CarouselContext, distanceOf, SIDE_CARD_SCALE } from './slides';

export interface CarouselItemProps {
  /** For `setActiveItem`. */
  name?: string;
  /** The text of its indicator. */
  label?: string | number;
  children?: Slot;
}

export const CarouselItem = component<CarouselItemProps>(function CarouselItem({ name, label, children, ...rest }) {
  const carousel = useContext(CarouselContext)!;
  const { stage, isCard, isVertical } = carousel;
  const live = useLive({ label });
  live.onChange = () => changed(stage);
  const self = useExpose({
    name,
    get label() {
      return live.current.label;
    },
  });
  useMounted(() => (stage.slides = inPageOrder([...stage.slides, self], (slide) => slide.$el)));
  useUnmounted(() => (stage.slides = stage.slides.filter((slide) => slide !== self)));

  const index = stage.slides.indexOf(self);
  const isPlaced = index >= 0 && stage.active >= 0;
  const distance = distanceOf(index, carousel);
  const isActive = isPlaced && distance === 0;
  const offset = stage.length * (isCard ? cardOffset(distance) / 4 : distance);
  const transform = `translate${isVertical ? 'Y' : 'X'}(${offset}px) scale(${isCard && !isActive ? SIDE_CARD_SCALE : 1})`;
  return withAttrs(
    rest,
    <div
      className={clsx('el-carousel__item', {
        'is-active': isActive,
        'is-animating': !isCard && (isActive || index === stage.previous),
        'el-carousel__item--card': isCard,
        'is-in-stage': isCard && Math.abs(distance) <= 1,
        'is-hover': isCard && index === stage.hinted,
      })}
      style={isPlaced ? { transform } : { display: 'none' }}
      onClick={() => isCard && carousel.activate(index)}
    >
      {isCard && <div className="el-carousel__mask" style={{ display: isActive ? 'none' : undefined }} />}
      {renderSlot(children)}
    </div>,
  );
});
