import clsx from 'clsx';
import { addNotice, contentOf, type Notice, type NoticeOptions, withKinds } from './Notice';

export interface MessageOptions extends NoticeOptions {
  center?: boolean;
}

const stack: Notice<MessageOptions>[] = [];

function view(notice: Notice<MessageOptions>, root: object) {
  const { type, iconClass, customClass, center, showClose, close } = notice;
  const kinds = { 'is-center': center, 'is-closable': showClose };
  return (
    <div {...root} className={clsx('el-message', type && !iconClass && `el-message--${type}`, kinds, customClass)}>
      <i className={iconClass || (type ? `el-message__icon el-icon-${type}` : undefined)} />
      {contentOf(notice, 'el-message__content')}
      {showClose && <i className="el-message__closeBtn el-icon-close" onClick={close} />}
    </div>
  );
}

function show({ type = 'info', duration = 3000, ...options }: MessageOptions) {
  const look = { transition: 'el-message-fade', edge: 'top' as const, margin: options.offset || 20, view };
  return addNotice<MessageOptions>(stack, { ...options, type, duration }, look);
}

export const Message = Object.assign(withKinds(show), {
  closeAll: (): void => stack.toReversed().forEach((each) => each.close()),
});
