import { renderSlot } from '@v2r/helpers';
import { component, type Slot, useChange, useExpose, useFields, withAttrs } from '@v2r/kit';
import { createContext } from 'react';

export type Name = string | number;

export interface CollapseProps {
  value?: Name | Name[];
  accordion?: boolean;
  onInput?: (open: Name | Name[]) => void;
  onChange?: (open: Name | Name[]) => void;
  children?: Slot;
}

export const CollapseContext = createContext<{ activeNames: Name[]; toggle(name: Name): void }>(undefined as never);

export const Collapse = component<CollapseProps>(function Collapse(props) {
  const { value = [], accordion, onInput, onChange, children, ...rest } = props;
  const given = [value].flat();
  const [state, setState] = useFields({ open: given });
  useChange(JSON.stringify(given), () => setState({ open: given }));

  function setActiveNames(names: Name | Name[]) {
    setState({ open: [names].flat() });
    const now = accordion ? state.open[0] : state.open;
    onInput?.(now);
    onChange?.(now);
  }

  function toggle(name: Name) {
    const isOpen = state.open.includes(name);
    if (accordion) setActiveNames(isOpen ? '' : name);
    else setActiveNames(isOpen ? state.open.filter((each) => each !== name) : [...state.open, name]);
  }

  useExpose({
    get activeNames() {
      return state.open;
    },
    set activeNames(names) {
      setState({ open: names });
    },
    setActiveNames,
    toggle,
  });
  return withAttrs(
    rest,
    <div className="el-collapse" role="tablist" aria-multiselectable="true">
      <CollapseContext value={{ activeNames: state.open, toggle }}>{renderSlot(children)}</CollapseContext>
    </div>,
  );
});
