import { css, renderSlot, text } from '@v2r/helpers';
import { childElements, component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { type Size, useSizeOrDefault } from '../shared/config';
import { DescriptionsItem, type DescriptionsItemProps, type Looks } from './DescriptionsItem';

export interface DescriptionsProps extends Looks {
  title?: string;
  extra?: string;
  column?: number;
  direction?: 'horizontal' | 'vertical';
  size?: Size;
  border?: boolean;
  colon?: boolean;
  titleSlot?: Slot;
  extraSlot?: Slot;
  children?: Slot;
}

type Item = DescriptionsItemProps & { span: number };

const CELL = 'el-descriptions-item__cell';

/** An item is cut short at the end of its row, and the last one fills its row. */
function inRows(items: DescriptionsItemProps[], columns: number): Item[][] {
  const rows: Item[][] = [];
  let free = 0;
  for (const item of items) {
    if (free <= 0) {
      rows.push([]);
      free = columns;
    }
    const span = item === items.at(-1) ? free : Math.min(item.span || 1, free);
    rows.at(-1)!.push({ ...item, span });
    free -= span;
  }
  return rows;
}

export const Descriptions = component<DescriptionsProps>(function Descriptions(props) {
  const { title, extra, column = 3, direction, size: ownSize, border, colon = true, titleSlot, ...others } = props;
  const { labelStyle, contentStyle, labelClassName, contentClassName, extraSlot, children, ...rest } = others;
  const size = useSizeOrDefault(ownSize);
  const isVertical = direction === 'vertical';
  const items = childElements(children).flatMap((each) => (each.type === DescriptionsItem ? [each.props] : []));

  const label = (item: Item, cell?: string) => ({
    className: clsx(
      cell,
      'el-descriptions-item__label',
      item.labelClassName || labelClassName,
      border ? 'is-bordered-label' : colon && 'has-colon',
    ),
    style: css(item.labelStyle || labelStyle),
    children: renderSlot(item.labelSlot, null, text(item.label)),
  });
  const content = (item: Item, cell?: string) => ({
    className: clsx(cell, 'el-descriptions-item__content', item.contentClassName || contentClassName),
    style: css(item.contentStyle || contentStyle),
    children: renderSlot(item.children),
  });
  const line = (row: Item[], cells: (item: Item) => ReactNode) => (
    <tr className="el-descriptions-row">
      {row.map((item, index) => (
        <Fragment key={index}>{cells(item)}</Fragment>
      ))}
    </tr>
  );
  const sideBySide = (item: Item) =>
    border ? (
      <>
        <th {...label(item, CELL)} colSpan={1} />
        <td {...content(item, CELL)} colSpan={item.span * 2 - 1} />
      </>
    ) : (
      <td className={`el-descriptions-item ${CELL}`} colSpan={item.span}>
        <div className="el-descriptions-item__container">
          <span {...label(item)} />
          <span {...content(item)} />
        </div>
      </td>
    );

  return withAttrs(
    rest,
    <div className="el-descriptions">
      {(Boolean(title || extra) || isFilled(titleSlot) || isFilled(extraSlot)) && (
        <div className="el-descriptions__header">
          <div className="el-descriptions__title">{renderSlot(titleSlot, null, text(title))}</div>
          <div className="el-descriptions__extra">{renderSlot(extraSlot, null, text(extra))}</div>
        </div>
      )}
      <div className="el-descriptions__body">
        <table className={clsx('el-descriptions__table', border && 'is-bordered', size && `el-descriptions--${size}`)}>
          {inRows(items, Number(column)).map((row, index) => (
            <tbody key={index}>
              {isVertical && line(row, (item) => <th {...label(item, CELL)} colSpan={item.span} />)}
              {line(row, isVertical ? (item) => <td {...content(item, CELL)} colSpan={item.span} /> : sideBySide)}
            </tbody>
          ))}
        </table>
      </div>
    </div>,
  );
});
