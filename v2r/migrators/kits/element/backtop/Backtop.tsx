import { renderSlot } from '@v2r/helpers';
import { component, type Slot, Transition, useFields, withAttrs } from '@v2r/kit';
import { type SyntheticEvent, useRef } from 'react';
import { useListeners } from '../shared/useListeners';
import { useTimer } from '../shared/useTimer';

export interface BacktopProps {
  /** A selector for what scrolls, if that is not the page. */
  target?: string;
  /** How far down it appears. */
  visibilityHeight?: number;
  right?: number;
  bottom?: number;
  onClick?: (event: Event) => void;
  children?: Slot;
}

const DURATION = 500;
const CHECK_INTERVAL = 300;

const easeInOut = (part: number) => (part < 0.5 ? 4 * part ** 3 : 1 - 4 * (1 - part) ** 3);

function scrollToTop(element: Element): void {
  const [start, from] = [Date.now(), element.scrollTop];
  requestAnimationFrame(function step() {
    const part = Math.min(1, (Date.now() - start) / DURATION);
    element.scrollTop = from * (1 - easeInOut(part));
    if (part < 1) requestAnimationFrame(step);
  });
}

export const Backtop = component<BacktopProps>(function Backtop(props) {
  const { target, visibilityHeight = 200, right = 40, bottom = 40, onClick, children, ...rest } = props;
  const [state, setState] = useFields({ isShown: false });
  const lastCheck = useRef(0);
  const timer = useTimer();

  function scroller(): Element {
    const element = target ? document.querySelector(target) : document.documentElement;
    if (!element) throw new Error(`Backtop: nothing matches the target ${target}`);
    return element;
  }

  function check() {
    timer.cancel();
    lastCheck.current = Date.now();
    setState({ isShown: scroller().scrollTop >= visibilityHeight });
  }

  function click(event: SyntheticEvent) {
    event.stopPropagation();
    scrollToTop(scroller());
    onClick?.(event.nativeEvent);
  }

  useListeners(() => (target ? scroller() : document), {
    scroll() {
      const wait = lastCheck.current + CHECK_INTERVAL - Date.now();
      if (wait < 0) check();
      else timer.start(check, wait);
    },
  });
  return withAttrs(
    rest,
    <Transition name="el-fade-in">
      {state.isShown && (
        <div className="el-backtop" style={{ right: `${right}px`, bottom: `${bottom}px` }} onClick={click}>
          {renderSlot(children, null, <i className="el-icon-caret-top" />)}
        </div>
      )}
    </Transition>,
  );
});
