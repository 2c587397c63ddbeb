import type { ReactNode } from 'react';

export type Action = 'confirm' | 'cancel' | 'close';

export const DEFAULTS = {
  title: null as string | null,
  message: '' as ReactNode,
  type: '' as 'success' | 'warning' | 'info' | 'error' | '',
  iconClass: '',
  customClass: '',
  center: false,
  roundButton: false,
  dangerouslyUseHTMLString: false,
  modal: true,
  lockScroll: true,
  showClose: true,
  closeOnClickModal: true,
  closeOnPressEscape: true,
  closeOnHashChange: true,
  distinguishCancelAndClose: false,
  showConfirmButton: true,
  showCancelButton: false,
  confirmButtonText: '',
  cancelButtonText: '',
  confirmButtonClass: '',
  cancelButtonClass: '',
  confirmButtonLoading: false,
  cancelButtonLoading: false,
  showInput: false,
  inputValue: null as string | null,
  inputPlaceholder: '',
  inputType: 'text',
  inputPattern: null as RegExp | null,
  inputValidator: null as ((value: string | null) => boolean | string | undefined) | null,
  inputErrorMessage: '',
  beforeClose: null as ((action: Action, box: object, done: () => void) => void) | null,
  callback: null as ((action: Action, box: object) => void) | null,
};

/** As in Element, a box that is opened with no kind keeps that of the last one. */
type Kind = { $type?: 'alert' | 'confirm' | 'prompt' };

export type MessageBoxOptions = Partial<typeof DEFAULTS> & Kind;

/** What the one box shows. `beforeClose` may change it. */
export type Box = typeof DEFAULTS & Kind & { visible: boolean; editorErrorMessage: string };
