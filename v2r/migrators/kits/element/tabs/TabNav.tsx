import { listen, renderSlot } from '@v2r/helpers';
import { component, follow, useUpdated } from '@v2r/kit';
import clsx from 'clsx';
import { type KeyboardEvent, type SyntheticEvent, useRef } from 'react';
import type { Pane, TabsState } from './context';
import type { TabsProps } from './Tabs';
import { useNavScroll } from './useNavScroll';

interface TabNavProps {
  tabs: TabsState;
  position: NonNullable<TabsProps['tabPosition']>;
  hasBar: boolean;
  stretch?: boolean;
  allClosable?: boolean;
  choose(pane: Pane, event: Event): void;
  remove(pane: Pane): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const tabsIn = (nav: HTMLElement | null) => [...(nav?.querySelectorAll<HTMLElement>(':scope > [role=tab]') ?? [])];

/** Lays the bar along the active tab: in a row, along its label only. */
function placeBar(bar: HTMLElement, isRow: boolean): void {
  const tabs = tabsIn(bar.parentElement);
  const active = tabs.find((tab) => tab.classList.contains('is-active'));
  const lengthOf = (tab?: HTMLElement) => tab?.[isRow ? 'clientWidth' : 'clientHeight'] ?? 0;
  let offset = tabs.slice(0, active && tabs.indexOf(active)).reduce((sum, tab) => sum + lengthOf(tab), 0);
  let length = lengthOf(active);
  if (active && isRow) {
    const { paddingLeft, paddingRight } = getComputedStyle(active);
    offset += parseFloat(paddingLeft);
    if (tabs.length > 1) length -= parseFloat(paddingLeft) + parseFloat(paddingRight);
  }
  bar.style[isRow ? 'width' : 'height'] = `${length}px`;
  bar.style[isRow ? 'height' : 'width'] = '';
  bar.style.transform = `translate${isRow ? 'X' : 'Y'}(${offset}px)`;
}

export const TabNav = component(function TabNav(props: TabNavProps) {
  const { tabs, position, hasBar, stretch, allClosable, choose, remove } = props;
  follow(tabs);
  follow(tabs.labels);
  const isRow = position === 'top' || position === 'bottom';
  const { frame, nav, scroll, turnPage } = useNavScroll(isRow, tabs.currentName);
  const bar = useRef<HTMLDivElement>(null);
  useUpdated(() => bar.current && placeBar(bar.current, isRow));

  function moveByKey(event: KeyboardEvent) {
    if (!(event.key in STEPS)) return;
    const all = tabsIn(nav.current);
    const next = all.at((all.indexOf(event.target as HTMLElement) + STEPS[event.key]) % all.length)!;
    next.focus();
    next.click();
    tabs.showsFocus = true;
  }

  function renderTab(pane: Pane) {
    const { paneName, active, disabled } = pane;
    const closable = allClosable || pane.closable;
    function close(event: SyntheticEvent) {
      if (disabled) return;
      event.stopPropagation();
      remove(pane);
    }
    return (
      <div
        key={paneName}
        ref={listen({ focus: () => (tabs.showsFocus = true), blur: () => (tabs.showsFocus = false) })}
        id={`tab-${paneName}`}
        role="tab"
        aria-controls={`pane-${paneName}`}
        aria-selected={active || undefined}
        tabIndex={active ? 0 : -1}
        className={clsx('el-tabs__item', `is-${position}`, {
          'is-active': active,
          'is-disabled': disabled,
          'is-closable': closable,
          'is-focus': tabs.showsFocus,
        })}
        onClick={(event) => {
          tabs.showsFocus = false;
          if (!disabled) choose(pane, event.nativeEvent);
        }}
        onKeyDown={(event) => closable && ['Delete', 'Backspace'].includes(event.key) && close(event)}
      >
        {renderSlot(pane.labelSlot, null, pane.label)}
        {closable && <span className="el-icon-close" onClick={close} />}
      </div>
    );
  }

  const { offset, overflow } = scroll;
  return (
    <div className={clsx('el-tabs__nav-wrap', overflow > 0 && 'is-scrollable', `is-${position}`)}>
      {overflow > 0 && (
        <>
          <span className={clsx('el-tabs__nav-prev', !offset && 'is-disabled')} onClick={() => turnPage(-1)}>
            <i className="el-icon-arrow-left" />
          </span>
          <span className={clsx('el-tabs__nav-next', offset >= overflow && 'is-disabled')} onClick={() => turnPage(1)}>
            <i className="el-icon-arrow-right" />
          </span>
        </>
      )}
      <div ref={frame} className="el-tabs__nav-scroll">
        <div
          ref={nav}
          role="tablist"
          className={clsx('el-tabs__nav', `is-${position}`, stretch && isRow && 'is-stretch')}
          style={{ transform: `translate${isRow ? 'X' : 'Y'}(-${offset}px)` }}
          onKeyDown={moveByKey}
        >
          {hasBar && <div ref={bar} className={`el-tabs__active-bar is-${position}`} />}
          {tabs.panes.map(renderTab)}
        </div>
      </div>
    </div>
  );
});
