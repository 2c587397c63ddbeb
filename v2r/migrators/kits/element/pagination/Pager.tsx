import clsx from 'clsx';
import { useState } from 'react';

interface PagerProps {
  current: number;
  count: number;
  /** The most page numbers to show. */
  room: number;
  disabled?: boolean;
  onChange(page: number): void;
}

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Stands for the pages that are left out on one side. */
function More({ side, disabled, onClick }: { side: 'prev' | 'next'; disabled?: boolean; onClick(): void }) {
  const [isHovered, setHovered] = useState(false);
  const icon = isHovered ? `el-icon-d-arrow-${side === 'prev' ? 'left' : 'right'}` : 'el-icon-more';
  return (
    <li
      className={clsx('el-icon more', `btn-quick${side}`, icon, { disabled })}
      onMouseEnter={() => setHovered(!disabled)}
      onMouseLeave={() => setHovered(false)}
      onClick={onClick}
    />
  );
}

export function Pager({ current, count, room, disabled, onChange }: PagerProps) {
  // The first and the last page are always shown, with these between them.
  const inner = room - 2;
  const half = (room - 1) / 2;
  const skipsBefore = count > room && current > room - half;
  const skipsAfter = count > room && current < count - half;
  const first = !skipsBefore ? 2 : skipsAfter ? current - half + 1 : count - inner;
  const last = skipsAfter ? first + inner - 1 : count - 1;

  function go(wanted: number) {
    const page = Math.max(1, Math.min(wanted, count));
    if (!disabled && page !== current) onChange(page);
  }

  const number = (page: number) => (
    <li key={page} className={clsx('number', { active: page === current, disabled })} onClick={() => go(page)}>
      {page}
    </li>
  );
  return (
    <ul className="el-pager">
      {count > 0 && number(1)}
      {skipsBefore && <More side="prev" disabled={disabled} onClick={() => go(current - inner)} />}
      {range(first, last).map(number)}
      {skipsAfter && <More side="next" disabled={disabled} onClick={() => go(current + inner)} />}
      {count > 1 && number(count)}
    </ul>
  );
}
