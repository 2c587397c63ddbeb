// There is one box. A request that finds it open waits for its turn.
import type { Loose } from '@v2r/helpers';
import { asStore, mountInBody, nextTick } from '@v2r/kit';
import { isValidElement, type ReactNode } from 'react';
import { t } from '../shared/config';
import { BoxView } from './BoxView';
import { type Action, type Box, DEFAULTS, type MessageBoxOptions } from './options';

interface Request {
  options: MessageBoxOptions;
  resolve(answer: unknown): void;
  reject(action: Action): void;
}

const box: Box = asStore({ ...DEFAULTS, visible: false, editorErrorMessage: '' });
const waiting: Request[] = [];
let current: Request | undefined;
let appDefaults: MessageBoxOptions = {};
let isMounted = false;

function validate(): boolean {
  const { $type, inputValue, inputPattern, inputValidator, inputErrorMessage } = box;
  const verdict =
    $type !== 'prompt' || (inputPattern?.test(inputValue || '') !== false && inputValidator?.(inputValue));
  const general = inputErrorMessage || t('el.messagebox.error');
  box.editorErrorMessage = verdict === false ? general : typeof verdict === 'string' ? verdict : '';
  return verdict !== false && typeof verdict !== 'string';
}

function type(value: string): void {
  box.inputValue = value;
  validate();
}

function answer(request: Request, action: Action): void {
  const { callback, showInput } = request.options;
  if (callback) callback(action, box);
  else if (action !== 'confirm') request.reject(action);
  else request.resolve(showInput ? { value: box.inputValue, action } : action);
  showNext();
}

function act(action: Action): void {
  const request = current;
  if (!request || (action === 'confirm' && !validate())) return;
  function done() {
    if (!box.visible || current !== request) return;
    box.visible = false;
    setTimeout(() => answer(request!, action));
  }
  if (box.beforeClose) box.beforeClose(action, box, done);
  else done();
}

function showNext(): void {
  if (!isMounted) {
    isMounted = true;
    mountInBody(<BoxView box={box} onAction={act} onType={type} />);
    window.addEventListener('hashchange', () => box.closeOnHashChange && (box.visible = false));
  }
  if (box.visible || !waiting.length) return;
  current = waiting.shift()!;
  const given = Object.entries({ ...appDefaults, ...current.options }).filter(([, value]) => value !== undefined);
  Object.assign(box, DEFAULTS, Object.fromEntries(given), { editorErrorMessage: '' });
  document.body.append(document.querySelector('body > .el-message-box__wrapper') ?? '');
  nextTick(() => (box.visible = true));
}

function open(given: MessageBoxOptions | ReactNode, title?: string): Promise<Loose> {
  const isBare = typeof given === 'string' || isValidElement(given);
  const options = (isBare ? { message: given, title } : given) as MessageBoxOptions;
  return new Promise((resolve, reject) => {
    waiting.push({ options, resolve, reject });
    showNext();
  });
}

/** The title may be left out. */
const preset =
  (settings: MessageBoxOptions) =>
  (message: ReactNode, title: string | MessageBoxOptions = '', options?: MessageBoxOptions) =>
    open({ message, ...settings, ...(typeof title === 'object' ? { title: '', ...title } : { title, ...options }) });

export const MessageBox = Object.assign(open, {
  alert: preset({ $type: 'alert', closeOnPressEscape: false, closeOnClickModal: false }),
  confirm: preset({ $type: 'confirm', showCancelButton: true }),
  prompt: preset({ $type: 'prompt', showCancelButton: true, showInput: true }),
  setDefaults: (defaults: MessageBoxOptions): void => void (appDefaults = defaults),
  close(): void {
    box.visible = false;
    waiting.length = 0;
    current = undefined;
  },
});
