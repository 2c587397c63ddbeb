// What messages and notifications share: a place in a stack, a timer and a way out.
import { type Loose, text } from '@v2r/helpers';
import { asStore, component, follow, mountInBody, nextTick, Transition } from '@v2r/kit';
import { isValidElement, type ReactElement, type ReactNode } from 'react';
import { nextZIndex } from '../shared/config';

export type Kind = 'success' | 'warning' | 'info' | 'error';

export interface NoticeOptions {
  message?: ReactNode;
  type?: Kind | '';
  iconClass?: string;
  customClass?: string;
  /** In milliseconds. With 0 it stays. */
  duration?: number;
  offset?: number;
  showClose?: boolean;
  dangerouslyUseHTMLString?: boolean;
  onClose?: (notice: Loose) => void;
}

/** Code may change its options while it shows. */
export type Notice<Options> = Options & {
  visible: boolean;
  /** Its distance from the window's edge. */
  distance: number;
  $el?: HTMLElement;
  close(): void;
};

interface Look<Options> {
  transition: string;
  edge: 'top' | 'bottom';
  /** The distance of the first in a stack. */
  margin: number;
  view(notice: Notice<Options>, root: Loose): ReactElement;
}

const GAP = 16;
const extent = ({ $el }: Notice<unknown>) => ($el?.offsetHeight ?? 0) + GAP;

export function addNotice<Options extends NoticeOptions>(
  stack: Notice<Options>[],
  options: Options,
  look: Look<Options>,
) {
  const distance = stack.reduce((sum, each) => sum + extent(each), look.margin);
  const notice: Notice<Options> = asStore({ ...options, visible: false, distance, close });
  const zIndex = nextZIndex();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  function close() {
    if (isClosed) return;
    isClosed = true;
    document.removeEventListener('keydown', closeOnEscape);
    const [, ...later] = stack.splice(stack.indexOf(notice));
    for (const each of later) each.distance -= extent(notice);
    stack.push(...later);
    notice.onClose?.(notice);
    if (!notice.$el || notice.$el.style.display === 'none') nextTick(remove);
    notice.visible = false;
  }

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key === 'Escape') close();
  }

  function startTimer() {
    if (Number(notice.duration) > 0) timer = setTimeout(close, notice.duration);
  }

  const root = {
    ref: (element: HTMLElement | null) => void (notice.$el = element ?? notice.$el),
    role: 'alert',
    onMouseEnter: () => clearTimeout(timer),
    onMouseLeave: startTimer,
  };
  const View = component(function Notice() {
    follow(notice);
    return (
      <Transition name={look.transition} show={notice.visible} appear onAfterLeave={() => remove()}>
        {look.view(notice, { ...root, style: { [look.edge]: notice.distance, zIndex } })}
      </Transition>
    );
  });
  stack.push(notice);
  document.addEventListener('keydown', closeOnEscape);
  const remove = mountInBody(<View />);
  notice.visible = true;
  startTimer();
  return notice;
}

/** A paragraph for a text. An element is shown as it is. */
export function contentOf({ message, dangerouslyUseHTMLString }: NoticeOptions, className?: string): ReactNode {
  if (isValidElement(message)) return message;
  const shown = text(message);
  return (
    <p
      className={className}
      {...(dangerouslyUseHTMLString ? { dangerouslySetInnerHTML: { __html: shown } } : { children: shown })}
    />
  );
}

/** Gives `show` a shortcut for each kind. Each also takes a bare message. */
export function withKinds<Options extends NoticeOptions, Shown>(show: (options: Options) => Shown) {
  type Given = Options | string | ReactElement | undefined;
  const complete = (given: Given) =>
    (typeof given === 'object' && !isValidElement(given)
      ? { ...given, message: given?.message }
      : { message: given }) as Options;
  const of = (type: Kind) => (given?: Given) => show({ ...complete(given), type });
  const kinds = { success: of('success'), warning: of('warning'), info: of('info'), error: of('error') };
  return Object.assign((given?: Given) => show(complete(given)), kinds);
}
