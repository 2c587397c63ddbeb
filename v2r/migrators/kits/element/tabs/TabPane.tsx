import { renderSlot } from '@v2r/helpers';
import {
  changed,
  component,
  follow,
  type Slot,
  splitAttrs,
  useExpose,
  useLive,
  useMounted,
  useUnmounted,
  withAttrs,
} from '@v2r/kit';
import { useContext, useRef } from 'react';
import { inPageOrder } from '../shared/inPageOrder';
import { type Pane, TabsContext } from './context';

export interface TabPaneProps {
  name?: string;
  label?: string;
  closable?: boolean;
  disabled?: boolean;
  /** Renders its content only once it has been chosen. */
  lazy?: boolean;
  labelSlot?: Slot;
  children?: Slot;
}

export const TabPane = component<TabPaneProps>(function TabPane(props) {
  const { name, label, closable, disabled, lazy, labelSlot, children, ...rest } = props;
  const tabs = useContext(TabsContext)!;
  const live = useLive({ name, label, closable, disabled, labelSlot });
  live.onChange = () => changed(tabs.labels);
  follow(tabs);
  const self: Pane = useExpose({
    $attrs: splitAttrs(rest)[0],
    get name() {
      return live.current.name;
    },
    get label() {
      return live.current.label;
    },
    get labelSlot() {
      return live.current.labelSlot;
    },
    get closable() {
      return live.current.closable;
    },
    get disabled() {
      return live.current.disabled;
    },
    get index() {
      return tabs.panes.includes(self) ? String(tabs.panes.indexOf(self)) : null;
    },
    get paneName() {
      return self.name || self.index;
    },
    get active() {
      return self.paneName === tabs.currentName;
    },
  });
  useMounted(() => (tabs.panes = inPageOrder([...tabs.panes, self], (pane) => pane.$el)));
  useUnmounted(() => (tabs.panes = tabs.panes.filter((pane) => pane !== self)));

  const { active, paneName } = self;
  const hasBeenActive = useRef(false);
  hasBeenActive.current ||= active;
  // The empty element holds its place in the order of panes.
  if (lazy && !hasBeenActive.current) return <template />;
  return withAttrs(
    rest,
    <div
      id={`pane-${paneName}`}
      role="tabpanel"
      aria-hidden={!active || undefined}
      aria-labelledby={`tab-${paneName}`}
      className="el-tab-pane"
      style={{ display: active ? undefined : 'none' }}
    >
      {renderSlot(children)}
    </div>,
  );
});
