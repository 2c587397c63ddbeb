import { component, useExpose, useFields } from '@v2r/kit';
import { useGeneratedId } from '../shared/useGeneratedId';
import { useTimer } from '../shared/useTimer';
import { Bubble, type Effect } from '../tooltip/Bubble';

export interface OverflowTooltipHandle {
  enter(cell: HTMLElement): void;
  leave(): void;
}

const DELAY = 50;

function isCutOff(content: HTMLElement): boolean {
  const range = new Range();
  range.selectNodeContents(content);
  const { paddingLeft, paddingRight } = getComputedStyle(content);
  const needed = range.getBoundingClientRect().width + parseInt(paddingLeft) + parseInt(paddingRight);
  return needed > content.offsetWidth || content.scrollWidth > content.offsetWidth;
}

/** Shows the whole text of a cell that is too narrow for it. One serves all the cells of a body. */
export const OverflowTooltip = component<{ effect?: Effect }>(function OverflowTooltip({ effect }) {
  const id = useGeneratedId('el-tooltip');
  const [state, setState] = useFields({ cell: null as HTMLElement | null, text: '', isOpen: false });
  const timer = useTimer();
  useExpose<OverflowTooltipHandle>({
    enter(cell) {
      const content = cell.querySelector<HTMLElement>(':scope > .cell.el-tooltip');
      if (content && isCutOff(content))
        timer.start(() => setState({ cell, text: cell.innerText, isOpen: true }), DELAY);
    },
    leave() {
      timer.cancel();
      setState({ isOpen: false });
    },
  });
  return (
    state.cell && (
      <Bubble id={id} effect={effect} placement="top" open={state.isOpen} reference={() => state.cell}>
        {state.text}
      </Bubble>
    )
  );
});
