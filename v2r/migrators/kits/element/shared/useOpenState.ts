import { useChange, useLatest, useMounted, useStore, useWatch } from '@v2r/kit';

interface OpenProps {
  value?: boolean;
  disabled?: boolean;
  onInput?: (open: boolean) => void;
}

/** Whether a tooltip or popover is open. It keeps that itself, follows `value`, and reports each change. */
export function useOpenState(props: OpenProps): { open: boolean } {
  const { value = false } = props;
  const latest = useLatest(props);
  const state = useStore(() => ({ open: value }));
  useMounted(() => latest.current.onInput?.(value));
  useChange(value, () => {
    state.open = value;
    props.onInput?.(value);
  });
  useWatch(
    state,
    () => state.open,
    (open) => latest.current.disabled || latest.current.onInput?.(open),
  );
  return state;
}
