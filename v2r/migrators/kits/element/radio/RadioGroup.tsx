import { type Loose, renderSlot } from '@v2r/helpers';
import { component, type Slot, useMounted, withAttrs } from '@v2r/kit';
import { type KeyboardEvent, useRef } from 'react';
import type { ButtonColors } from '../shared/choices';
import type { Size } from '../shared/config';
import { consume } from '../shared/consume';
import { useSize, useValidation } from '../shared/field';
import { RadioGroupContext } from './useRadio';

export interface RadioGroupProps extends ButtonColors {
  /** The label of the chosen radio button. */
  value?: Loose;
  size?: Size;
  disabled?: boolean;
  onInput?: (value: Loose) => void;
  onChange?: (value: Loose) => void;
  children?: Slot;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function chooseNeighbour(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  const radios = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=radio]')];
  const index = radios.findIndex((radio) => radio.contains(event.target as Node)) + step;
  // Going forward, the browser carries the focus on to the next native control.
  if (step < 0 || index === radios.length) consume(event);
  const next = radios.at(index % radios.length);
  next?.click();
  next?.focus();
}

export const RadioGroup = component<RadioGroupProps>(function RadioGroup(props) {
  const { value, size, disabled, fill, textColor, onInput, onChange, children, ...rest } = props;
  const root = useRef<HTMLDivElement>(null);
  const group = { value, size: useSize(size), disabled, fill, textColor, onInput, onChange };
  useValidation(value);
  useMounted(() => {
    // With nothing chosen, Tab must still reach the group.
    const first = root.current?.querySelector<HTMLElement>('[role=radio]');
    if (first && !root.current?.querySelector('[type=radio]:checked')) first.tabIndex = 0;
  });
  return withAttrs(
    rest,
    <div ref={root} role="radiogroup" className="el-radio-group" onKeyDown={chooseNeighbour}>
      <RadioGroupContext value={group}>{renderSlot(children)}</RadioGroupContext>
    </div>,
  );
});
