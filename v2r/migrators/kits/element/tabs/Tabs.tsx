import { renderSlot } from '@v2r/helpers';
import { answerOf, component, type Slot, useChange, useExpose, useMounted, useStore, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { inPageOrder } from '../shared/inPageOrder';
import { type Pane, TabsContext, type TabsState } from './context';
import { TabNav } from './TabNav';

export interface TabsProps {
  /** The name of the active pane. */
  value?: string;
  /** An older name for `value`. */
  activeName?: string;
  type?: 'card' | 'border-card' | '';
  tabPosition?: 'top' | 'right' | 'bottom' | 'left';
  closable?: boolean;
  addable?: boolean;
  /** Both `closable` and `addable`. */
  editable?: boolean;
  stretch?: boolean;
  /** Keeps the old pane by returning false, or a promise that is rejected. */
  beforeLeave?: (name: string, oldName: string) => unknown;
  onInput?: (name: string) => void;
  onTabClick?: (pane: Pane, event: Event) => void;
  onTabRemove?: (name?: string) => void;
  onTabAdd?: () => void;
  onEdit?: (name: string | null | undefined, action: 'add' | 'remove') => void;
  children?: Slot;
}

const FIRST = '0';

export const Tabs = component<TabsProps>(function Tabs(props) {
  const { value, activeName, type, tabPosition = 'top', closable, addable, editable, stretch, ...others } = props;
  const { beforeLeave, onInput, onTabClick, onTabRemove, onTabAdd, onEdit, children, ...rest } = others;
  const tabs = useStore((): TabsState => ({
    currentName: value || activeName || FIRST,
    panes: [],
    showsFocus: false,
    labels: {},
  }));

  function setCurrentName(name: string) {
    function change() {
      tabs.currentName = name;
      onInput?.(name);
    }
    function changeLater() {
      change();
      tabs.showsFocus = false;
    }
    const answer = name === tabs.currentName || answerOf(() => beforeLeave?.(name, tabs.currentName));
    if (answer instanceof Promise) answer.then(changeLater, () => {});
    else if (answer !== false) change();
  }

  function choose(pane: Pane, event: Event) {
    setCurrentName(pane.paneName!);
    onTabClick?.(pane, event);
  }

  function remove({ name }: Pane) {
    onEdit?.(name, 'remove');
    onTabRemove?.(name);
  }

  function add() {
    onEdit?.(null, 'add');
    onTabAdd?.();
  }

  useMounted(() => value || activeName || onInput?.(FIRST));
  useChange(activeName, () => setCurrentName(activeName!));
  useChange(value, () => setCurrentName(value!));
  useChange(children, () => {
    const ordered = inPageOrder(tabs.panes, (pane) => pane.$el);
    if (ordered.some((pane, index) => pane !== tabs.panes[index])) tabs.panes = ordered;
  });
  useExpose({
    setCurrentName,
    get currentName() {
      return tabs.currentName;
    },
    get panes() {
      return tabs.panes;
    },
  });

  const header = (
    <div key="header" className={`el-tabs__header is-${tabPosition}`}>
      {(editable || addable) && (
        <span className="el-tabs__new-tab" tabIndex={0} onClick={add} onKeyDown={({ key }) => key === 'Enter' && add()}>
          <i className="el-icon-plus" />
        </span>
      )}
      <TabNav
        {...{ tabs, stretch, choose, remove }}
        position={tabPosition}
        hasBar={!type}
        allClosable={closable || editable}
      />
    </div>
  );
  const content = (
    <div key="content" className="el-tabs__content">
      <TabsContext value={tabs}>{renderSlot(children)}</TabsContext>
    </div>
  );
  return withAttrs(
    rest,
    <div className={clsx('el-tabs', type && `el-tabs--${type}`, `el-tabs--${tabPosition}`)}>
      {tabPosition === 'bottom' ? [content, header] : [header, content]}
    </div>,
  );
});
