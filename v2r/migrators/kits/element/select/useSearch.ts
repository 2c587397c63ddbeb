import { useLatest, useStore } from '@v2r/kit';
import { useRef } from 'react';
import { useTimer } from '../shared/useTimer';
import type { OptionEntry } from './options';

export interface SearchProps {
  /** With `remoteMethod`: the owner looks the options up, after a pause in typing. */
  remote?: boolean;
  remoteMethod?: (query: string) => void;
  /** The owner filters the options. */
  filterMethod?: (query: string) => void;
}

const REMOTE_DELAY = 300;

/** The text that is typed into a select, and the options that it leaves. */
export function useSearch({ remote, remoteMethod, filterMethod }: SearchProps, onSearched: () => void) {
  // `typed` is in the field, `query` was last searched for, and `filter` hides options here.
  const state = useStore(() => ({ typed: '', query: '', filter: '' }));
  const last = useRef<string>(null);
  const timer = useTimer();
  const latest = useLatest({ method: (remote && remoteMethod) || filterMethod, onSearched });

  function run(query: string) {
    const { method, onSearched } = latest.current;
    const previous = last.current;
    state.query = last.current = query;
    // Opening is no reason to ask the owner.
    if (query === previous || (previous === null && (filterMethod || remoteMethod))) return;
    if (method) method(query);
    else state.filter = query.toLowerCase();
    onSearched();
  }

  function schedule() {
    timer.start(() => state.typed !== state.query && run(state.typed), remote ? REMOTE_DELAY : 0);
  }

  return {
    state,
    run,
    isShown: ({ label, created }: OptionEntry): boolean =>
      created || String(label).toLowerCase().includes(state.filter),
    schedule,
    type(typed: string, waitsForKey = false): void {
      state.typed = typed;
      if (!waitsForKey) schedule();
    },
    end(): void {
      timer.cancel();
      state.typed = state.query = '';
      last.current = null;
    },
  };
}
