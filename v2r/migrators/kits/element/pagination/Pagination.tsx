import { renderSlot } from '@v2r/helpers';
import {
  component,
  nextTick,
  type Slot,
  useChange,
  useExpose,
  useFields,
  useLatest,
  useMounted,
  useWatch,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { Fragment, type ReactNode, useRef } from 'react';
import { Option } from '../select/Option';
import { Select } from '../select/Select';
import { t } from '../shared/config';
import { since } from '../shared/version';
import { Jumper } from './Jumper';
import { Pager } from './Pager';

export interface PaginationProps {
  currentPage?: number;
  pageSize?: number;
  /** The number of items. Give this or `pageCount`. */
  total?: number;
  pageCount?: number;
  /** The most page numbers to show: an odd number. */
  pagerCount?: number;
  pageSizes?: number[];
  /** The parts to show, such as `total, sizes, prev, pager, next, jumper`. Those after `->` go to the right. */
  layout?: string;
  prevText?: string;
  nextText?: string;
  popperClass?: string;
  small?: boolean;
  background?: boolean;
  disabled?: boolean;
  hideOnSinglePage?: boolean;
  onUpdateCurrentPage?: (page: number) => void;
  onUpdatePageSize?: (size: number) => void;
  /** Only for a change that the user made. */
  onCurrentChange?: (page: number) => void;
  onSizeChange?: (size: number) => void;
  onPrevClick?: (page: number) => void;
  onNextClick?: (page: number) => void;
  /** The part `slot` of the layout. */
  children?: Slot;
}

const LAYOUT = 'prev, pager, next, jumper, ->, total';
const SIZES = [10, 20, 30, 40, 50, 100];

const validPage = (page: unknown, count = Infinity) => Math.max(1, Math.min(parseInt(String(page), 10) || 1, count));

export const Pagination = component<PaginationProps>(function Pagination(props) {
  const { currentPage = 1, pageSize = 10, total, pageCount, pagerCount = 7, pageSizes = SIZES, ...others } = props;
  const { layout = LAYOUT, prevText, nextText, popperClass, small, background, disabled, ...more } = others;
  const { hideOnSinglePage, children, ...rest } = more;
  const names = (layout ?? '').split(',').map((name) => name.trim());
  const offeredSize = names.includes('sizes') && !pageSizes.includes(pageSize) ? pageSizes[0] : pageSize;
  const [state, setState] = useFields({ page: validPage(currentPage), size: offeredSize });
  const latest = useLatest(props);
  const wasResized = useRef(false);
  const reported = useRef<number>(null);
  const pages = typeof total === 'number' ? Math.ceil(total / state.size) : pageCount;
  const count = typeof pages === 'number' ? Math.max(1, pages) : undefined;

  // After the tick, so that the app's own copy of the page is up to date.
  const report = () =>
    nextTick(() => {
      if (state.page !== reported.current) latest.current.onCurrentChange?.(state.page);
      reported.current = state.page;
    });

  function goTo(wanted: unknown, onClick?: (page: number) => void) {
    setState({ page: validPage(wanted, count) });
    wasResized.current = false;
    onClick?.(state.page);
    report();
  }

  function resize(size: number) {
    if (size === state.size) return;
    setState({ size: Number(size) });
    wasResized.current = true;
    props.onUpdatePageSize?.(state.size);
    props.onSizeChange?.(state.size);
  }

  function syncPage() {
    reported.current = null;
    latest.current.onUpdateCurrentPage?.(state.page);
  }

  useMounted(syncPage);
  useWatch(state, () => state.page, syncPage);
  useChange(currentPage, () => setState({ page: validPage(currentPage, count) }));
  useChange(pageSize, () => setState({ size: pageSize }));
  useChange(String(pageSizes), () => setState({ size: offeredSize }));
  useChange(count, () => {
    if (count && state.page > count) {
      setState({ page: count });
      if (wasResized.current) report();
    }
    wasResized.current = false;
  });
  useExpose({
    get internalCurrentPage() {
      return state.page;
    },
    set internalCurrentPage(page) {
      setState({ page });
    },
  });

  if (!layout || (hideOnSinglePage && (count ?? 1) === 1)) return null;
  const parts: Record<string, () => ReactNode> = {
    prev: () => (
      <button
        type="button"
        className="btn-prev"
        disabled={disabled || state.page <= 1}
        onClick={() => goTo(state.page - 1, props.onPrevClick)}
      >
        {prevText ? <span>{prevText}</span> : <i className="el-icon el-icon-arrow-left" />}
      </button>
    ),
    next: () => (
      <button
        type="button"
        className="btn-next"
        disabled={disabled || state.page === count}
        onClick={() => goTo(state.page + 1, props.onNextClick)}
      >
        {nextText ? <span>{nextText}</span> : <i className="el-icon el-icon-arrow-right" />}
      </button>
    ),
    pager: () => (
      <Pager current={state.page} count={count ?? 0} room={pagerCount} disabled={disabled} onChange={goTo} />
    ),
    jumper: () => <Jumper current={state.page} count={count} disabled={disabled} jump={goTo} />,
    sizes: () => (
      <span className="el-pagination__sizes">
        <Select
          size={since('2.4.2') ? 'mini' : undefined}
          value={state.size}
          popperClass={popperClass}
          disabled={disabled}
          onInput={resize}
        >
          {pageSizes.map((size) => (
            <Option key={size} value={size} label={size + t('el.pagination.pagesize')} />
          ))}
        </Select>
      </span>
    ),
    total: () =>
      typeof total === 'number' && <span className="el-pagination__total">{t('el.pagination.total', { total })}</span>,
    slot: () => <slot>{renderSlot(children)}</slot>,
  };
  const renderParts = (some: string[]) => some.map((name, index) => <Fragment key={index}>{parts[name]?.()}</Fragment>);
  const divide = names.includes('->') ? names.indexOf('->') : names.length;
  return withAttrs(
    rest,
    <div className={clsx('el-pagination', { 'is-background': background, 'el-pagination--small': small })}>
      {divide < names.length && <div className="el-pagination__rightwrapper">{renderParts(names.slice(divide))}</div>}
      {renderParts(names.slice(0, divide))}
    </div>,
  );
});
