import { renderSlot, text } from '@v2r/helpers';
import { component, type Slot, useExpose, useFields, useOnce, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type KeyboardEvent, useContext, useId, useRef } from 'react';
import { CollapseTransition } from '../shared/CollapseTransition';
import { useTimer } from '../shared/useTimer';
import { CollapseContext, type Name } from './Collapse';

export interface CollapseItemProps {
  name?: Name;
  title?: string;
  disabled?: boolean;
  titleSlot?: Slot;
  children?: Slot;
}

/** A click follows its focus within this many milliseconds. */
const CLICK_DELAY = 50;

export const CollapseItem = component<CollapseItemProps>(function CollapseItem(props) {
  const ownName = useId();
  const { name = ownName, title, disabled, titleSlot, children, ...rest } = props;
  const collapse = useContext(CollapseContext);
  const id = useOnce(() => Math.floor(Math.random() * 10000));
  const [state, setState] = useFields({ showsFocus: false });
  const wasClicked = useRef(false);
  const timer = useTimer();
  const isActive = collapse.activeNames.includes(name);
  useExpose({ isActive });

  function click() {
    if (disabled) return;
    collapse.toggle(name);
    setState({ showsFocus: false });
    wasClicked.current = true;
  }

  function press(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.stopPropagation();
    collapse.toggle(name);
  }

  function showFocus() {
    if (!wasClicked.current) setState({ showsFocus: true });
    wasClicked.current = false;
  }

  const [head, content] = [`el-collapse-head-${id}`, `el-collapse-content-${id}`];
  return withAttrs(
    rest,
    <div className={clsx('el-collapse-item', { 'is-active': isActive, 'is-disabled': disabled })}>
      <div role="tab" aria-expanded={isActive || undefined} aria-controls={content} aria-describedby={content}>
        <div
          className={clsx('el-collapse-item__header', { focusing: state.showsFocus, 'is-active': isActive })}
          role="button"
          id={head}
          tabIndex={disabled ? undefined : 0}
          onClick={click}
          onKeyUp={press}
          onFocus={(event) => event.target === event.currentTarget && timer.start(showFocus, CLICK_DELAY)}
          onBlur={() => setState({ showsFocus: false })}
        >
          {renderSlot(titleSlot, null, text(title))}
          <i className={clsx('el-collapse-item__arrow el-icon-arrow-right', isActive && 'is-active')} />
        </div>
      </div>
      <CollapseTransition show={isActive}>
        <div
          className="el-collapse-item__wrap"
          role="tabpanel"
          id={content}
          aria-hidden={!isActive || undefined}
          aria-labelledby={head}
        >
          <div className="el-collapse-item__content">{renderSlot(children)}</div>
        </div>
      </CollapseTransition>
    </div>,
  );
});
