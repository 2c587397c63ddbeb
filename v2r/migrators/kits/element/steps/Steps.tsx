import { renderSlot } from '@v2r/helpers';
import { component, type Slot, useChange, withAttrs } from '@v2r/kit';
import { createContext, useState } from 'react';

export type Status = 'wait' | 'process' | 'finish' | 'error' | 'success';

interface Settings {
  active: number;
  space?: number | string;
  direction: 'horizontal' | 'vertical';
  finishStatus: Status;
  processStatus: Status;
  alignCenter?: boolean;
  simple?: boolean;
}

export interface StepsProps extends Partial<Settings> {
  onChange?: (active: number, previous: number) => void;
  children?: Slot;
}

/** Each step enters itself in `steps`, with the status that it was given. */
export const StepsContext = createContext<Settings & { steps: { status?: Status }[] }>(undefined as never);

export const Steps = component<StepsProps>(function Steps(props) {
  const { active = NaN, space, direction = 'horizontal', finishStatus = 'finish', ...others } = props;
  const { processStatus = 'process', alignCenter, simple, onChange, children, ...rest } = others;
  const [steps] = useState([]);
  useChange(active, (now, previous) => onChange?.(now, previous));
  return withAttrs(
    rest,
    <div className={`el-steps el-steps--${simple ? 'simple' : direction}`}>
      <StepsContext value={{ active, space, direction, finishStatus, processStatus, alignCenter, simple, steps }}>
        {renderSlot(children)}
      </StepsContext>
    </div>,
  );
});
