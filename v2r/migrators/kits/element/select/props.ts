import type { Loose } from '@v2r/helpers';
import type { Slot } from '@v2r/kit';
import type { Size } from '../shared/config';
import type { SearchProps } from './useSearch';

/** The props that say how a select behaves. */
export interface Behaviour extends SearchProps {
  /** The value of an option, or a list of them if `multiple`. */
  value?: Loose;
  /** For values that are objects: the key that tells them apart. */
  valueKey?: string;
  multiple?: boolean;
  multipleLimit?: number;
  disabled?: boolean;
  filterable?: boolean;
  /** Offers the typed text as an option. */
  allowCreate?: boolean;
  /** Keeps the typed text after a choice. */
  reserveKeyword?: boolean;
  /** Lets Enter choose the first match. */
  defaultFirstOption?: boolean;
  /** Opens on focus. */
  automaticDropdown?: boolean;
  onInput?: (value: Loose) => void;
  onChange?: (value: Loose) => void;
  onVisibleChange?: (isOpen: boolean) => void;
  onRemoveTag?: (value: Loose) => void;
  onClear?: () => void;
  onFocus?: (event: FocusEvent) => void;
  onBlur?: (event: FocusEvent) => void;
}

export interface SelectProps extends Behaviour {
  id?: string;
  name?: string;
  size?: Size;
  placeholder?: string;
  autocomplete?: string;
  /** The older spelling of `autocomplete`. */
  autoComplete?: string;
  clearable?: boolean;
  collapseTags?: boolean;
  loading?: boolean;
  loadingText?: string;
  noMatchText?: string;
  noDataText?: string;
  popperClass?: string;
  popperAppendToBody?: boolean;
  prefixSlot?: Slot;
  emptySlot?: Slot;
  children?: Slot;
}
