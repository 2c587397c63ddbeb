import { renderSlot } from '@v2r/helpers';
import { component, useExpose, useLive, useMounted, useOnce, useUnmounted, withAttrs } from '@v2r/kit';
import { useContext } from 'react';
import { inPageOrder } from '../shared/inPageOrder';
import { omit } from '../shared/omit';
import { Column, ColumnOwnerContext } from './Column';
import type { TableColumnProps } from './types';

const OWN = `type prop property label columnKey width minWidth fixed resizable align headerAlign classNameProp
  labelClassName showOverflowTooltip showTooltipWhenOverflow index formatter renderHeader sortable sortMethod sortBy
  sortOrders selectable reserveSelection filters filterMethod filterMultiple filterPlacement filteredValue children`;

/** Describes a column to the table around it, which draws the cells. */
export const TableColumn = component<TableColumnProps>(function TableColumn(props) {
  const owner = useContext(ColumnOwnerContext)!;
  const self = useExpose({});
  const live = useLive(props);
  const column = useOnce(() => new Column(live, owner, () => self.$el));
  useMounted(() => (owner.children = inPageOrder([...(owner.children ?? []), column], (each) => each.placeholder)));
  useUnmounted(() => (owner.children = owner.children?.filter((each) => each !== column)));

  const { children } = props;
  const needsRow = typeof children === 'function' && children.length > 0;
  return withAttrs(
    omit(props, OWN),
    <div>{!needsRow && <ColumnOwnerContext value={column}>{renderSlot(children)}</ColumnOwnerContext>}</div>,
  );
});
