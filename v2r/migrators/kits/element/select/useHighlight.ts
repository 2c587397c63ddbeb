import { nextTick, useChange, useFields } from '@v2r/kit';
import { reveal } from '../shared/reveal';
import type { OptionEntry, OptionList } from './options';

/** The option that Enter would choose. It follows the mouse and the arrow keys. */
export function useHighlight(options: OptionList, isUsable: (option: OptionEntry) => boolean) {
  const [state, setState] = useFields({ index: -1, marked: null as OptionEntry | null });
  // The mark stays where it was while no option is current.
  useChange(state.index, (index) => index >= 0 && setState({ marked: options.all[index] ?? null }));

  return {
    marked: state.marked,
    current: (): OptionEntry | undefined => options.all[state.index],
    set(option?: OptionEntry): void {
      setState({ index: option ? options.all.indexOf(option) : -1 });
    },
    move(step: 1 | -1): void {
      const { all } = options;
      if (!all.some(isUsable)) return;
      let index = Math.min(state.index, all.length - 1);
      do index = index + step < 0 ? all.length - 1 : (index + step) % all.length;
      while (!isUsable(all[index]));
      setState({ index });
      nextTick(() => reveal(state.marked?.element()));
    },
  };
}
