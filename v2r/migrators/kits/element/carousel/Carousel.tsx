import { renderSlot } from '@v2r/helpers';
import {
  component,
  type Slot,
  Transition,
  useChange,
  useExpose,
  useFields,
  useLatest,
  useStore,
  useWatch,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { type SyntheticEvent, useRef } from 'react';
import { useResize } from '../shared/useResize';
import { useTimer } from '../shared/useTimer';
import { since } from '../shared/version';
import { CarouselContext, type Stage } from './slides';

export interface CarouselProps {
  type?: 'card' | '';
  direction?: 'horizontal' | 'vertical';
  /** A CSS length. */
  height?: string;
  initialIndex?: number;
  autoplay?: boolean;
  interval?: number;
  loop?: boolean;
  /** What makes an indicator show its slide. */
  trigger?: 'hover' | 'click';
  indicatorPosition?: 'outside' | 'none' | '';
  arrow?: 'always' | 'hover' | 'never';
  onChange?: (index: number, previous: number) => void;
  children?: Slot;
}

/** An arrow ignores clicks for this long after one, while the slide moves. */
const ARROW_PAUSE = 300;

export const Carousel = component<CarouselProps>(function Carousel(props) {
  const {
    type,
    direction = 'horizontal',
    height,
    initialIndex = 0,
    autoplay = true,
    interval = 3000,
    ...others
  } = props;
  const { loop = true, trigger = 'hover', indicatorPosition, arrow = 'hover', onChange, children, ...rest } = others;
  const [isCard, isVertical] = [type === 'card', direction === 'vertical'];
  const stage = useStore((): Stage => ({
    slides: [],
    active: -1,
    previous: undefined,
    hinted: undefined,
    length: 0,
  }));
  const [mouse, setMouse] = useFields({ isOver: false });
  const lastArrowClick = useRef(0);
  const timer = useTimer();

  const measure = (): number => (stage.length = self.$el[isVertical ? 'offsetHeight' : 'offsetWidth']);

  function moveTo(index: number) {
    const count = stage.slides.length;
    measure();
    stage.active = loop ? (index < 0 ? count - 1 : index < count ? index : 0) : Math.max(0, Math.min(index, count - 1));
  }

  function play() {
    timer.cancel();
    if (!autoplay || interval <= 0 || mouse.isOver) return;
    timer.start(() => {
      latest.current.moveTo(stage.active + 1);
      latest.current.play();
    }, interval);
  }

  function setActiveItem(wanted: number | string) {
    const named = stage.slides.findIndex(({ name }) => name === wanted);
    const index = named >= 0 ? named : Number(wanted);
    if (!Number.isInteger(index)) return;
    moveTo(index);
    if (since('2.15.2')) play();
  }

  function setHovered(isOver: boolean) {
    setMouse({ isOver });
    play();
  }

  const latest = useLatest({ moveTo, play, initialIndex, onChange });
  const self = useExpose({
    setActiveItem,
    prev: (): void => setActiveItem(stage.active - 1),
    next: (): void => setActiveItem(stage.active + 1),
    get activeIndex() {
      return stage.active;
    },
  });
  useWatch(
    stage,
    () => stage.slides,
    (slides) => {
      if (slides.length) latest.current.moveTo(latest.current.initialIndex);
      latest.current.play();
    },
  );
  useWatch(
    stage,
    () => stage.active,
    (index, previous) => {
      stage.previous = previous;
      if (previous >= 0) latest.current.onChange?.(index, previous);
    },
  );
  useChange(`${autoplay} ${interval}`, play);
  useResize(() => self.$el, measure);

  function renderArrow(side: 'left' | 'right', step: number) {
    const hasFurther = loop || stage.slides[stage.active + step] !== undefined;
    function click(event: SyntheticEvent) {
      event.stopPropagation();
      if (Date.now() - lastArrowClick.current <= ARROW_PAUSE) return;
      lastArrowClick.current = Date.now();
      setActiveItem(stage.active + step);
    }
    return (
      <Transition name={`carousel-arrow-${side}`} show={(arrow === 'always' || mouse.isOver) && hasFurther}>
        <button
          type="button"
          className={`el-carousel__arrow el-carousel__arrow--${side}`}
          onMouseEnter={() => (stage.hinted = (stage.active + step + stage.slides.length) % stage.slides.length)}
          onMouseLeave={() => (stage.hinted = undefined)}
          onClick={click}
        >
          <i className={`el-icon-arrow-${side}`} />
        </button>
      </Transition>
    );
  }

  const hasArrows = arrow !== 'never' && !isVertical;
  const hasLabels = stage.slides.some(({ label = '' }) => label !== '');
  return withAttrs(
    rest,
    <div
      className={clsx('el-carousel', `el-carousel--${direction}`, isCard && 'el-carousel--card')}
      onMouseEnter={() => setHovered(true)}
      onMouseLeave={() => setHovered(false)}
    >
      <div className="el-carousel__container" style={{ height }}>
        {hasArrows && renderArrow('left', -1)}
        {hasArrows && renderArrow('right', 1)}
        <CarouselContext value={{ stage, isCard, isVertical, loop, activate: setActiveItem }}>
          {renderSlot(children)}
        </CarouselContext>
      </div>
      {indicatorPosition !== 'none' && (
        <ul
          className={clsx('el-carousel__indicators', `el-carousel__indicators--${direction}`, {
            'el-carousel__indicators--labels': hasLabels,
            'el-carousel__indicators--outside': isCard || indicatorPosition === 'outside',
          })}
        >
          {stage.slides.map(({ label }, index) => (
            <li
              key={index}
              className={clsx(
                'el-carousel__indicator',
                `el-carousel__indicator--${direction}`,
                index === stage.active && 'is-active',
              )}
              onMouseEnter={() => trigger === 'hover' && moveTo(index)}
              onClick={(event) => {
                event.stopPropagation();
                moveTo(index);
              }}
            >
              <button className="el-carousel__button">{hasLabels && <span>{label}</span>}</button>
            </li>
          ))}
        </ul>
      )}
    </div>,
  );
});
