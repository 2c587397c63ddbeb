import { text } from '@v2r/helpers';
import { component, follow, useFields } from '@v2r/kit';
import clsx from 'clsx';
import { type ReactNode, type SyntheticEvent, useRef } from 'react';
import { Checkbox } from '../checkbox/Checkbox';
import { CheckboxGroup } from '../checkbox/CheckboxGroup';
import { Scrollbar } from '../scrollbar/Scrollbar';
import { t } from '../shared/config';
import { Popper } from '../shared/Popper';
import { useClickOutside } from '../shared/useClickOutside';
import type { Column } from './Column';
import type { TableStore } from './TableStore';

type Apply = (values: unknown[]) => void;

function renderCheckboxes(column: Column, apply: Apply): ReactNode {
  const isEmpty = !column.filteredValue.length;
  return (
    <>
      <div className="el-table-filter__content">
        <Scrollbar wrapClass="el-table-filter__wrap">
          <CheckboxGroup
            className="el-table-filter__checkbox-group"
            value={column.filteredValue}
            onInput={(values: unknown[]) => (column.filteredValue = values)}
          >
            {column.filters?.map((filter) => (
              <Checkbox key={filter.value} label={filter.value}>
                {text(filter.text)}
              </Checkbox>
            ))}
          </CheckboxGroup>
        </Scrollbar>
      </div>
      <div className="el-table-filter__bottom">
        <button
          className={clsx(isEmpty && 'is-disabled')}
          disabled={isEmpty}
          onClick={() => apply(column.filteredValue)}
        >
          {t('el.table.confirmFilter')}
        </button>
        <button onClick={() => apply([])}>{t('el.table.resetFilter')}</button>
      </div>
    </>
  );
}

function renderList({ filters = [], filteredValue: [chosen] }: Column, apply: Apply): ReactNode {
  return (
    <ul className="el-table-filter__list">
      {[{ text: t('el.table.clearFilter'), value: null }, ...filters].map((filter, index) => (
        <li
          key={index}
          className={clsx('el-table-filter__list-item', filter.value === (chosen ?? null) && 'is-active')}
          onClick={() => apply(filter.value == null ? [] : [filter.value])}
        >
          {text(filter.text)}
        </li>
      ))}
    </ul>
  );
}

/** The arrow in a column's header, and the panel that it opens. */
export const FilterPanel = component(function FilterPanel({ table, column }: { table: TableStore; column: Column }) {
  const [state, setState] = useFields({ isOpen: false, hasOpened: false });
  follow(table);
  const trigger = useRef<HTMLElement>(null);
  const panel = useRef<HTMLElement>(null);
  const { filterMultiple = true, filterPlacement } = column.props;
  useClickOutside(
    () => [trigger.current, panel.current],
    () => setState({ isOpen: false }),
  );

  function toggle(event: SyntheticEvent) {
    event.stopPropagation();
    setState({ isOpen: !state.isOpen });
    setState({ hasOpened: true });
  }

  function apply(values: unknown[]) {
    table.changeFilter(column, values);
    setState({ isOpen: false });
  }

  return (
    <>
      <span ref={trigger} className="el-table__column-filter-trigger" onClick={toggle}>
        <i className={clsx('el-icon-arrow-down', state.isOpen && 'el-icon-arrow-up')} />
      </span>
      {state.hasOpened && (
        <Popper
          appear
          open={state.isOpen}
          reference={() => trigger.current}
          elementRef={panel}
          placement={filterPlacement || 'bottom-end'}
          transition="el-zoom-in-top"
          className="el-table-filter"
        >
          {(filterMultiple ? renderCheckboxes : renderList)(column, apply)}
        </Popper>
      )}
    </>
  );
});
