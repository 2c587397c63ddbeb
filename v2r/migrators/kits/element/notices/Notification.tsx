import { text } from '@v2r/helpers';
import clsx from 'clsx';
import type { MouseEvent } from 'react';
import { addNotice, contentOf, type Notice, type NoticeOptions, withKinds } from './Notice';

type Position = 'top-right' | 'top-left' | 'bottom-right' | 'bottom-left';

export interface NotificationOptions extends NoticeOptions {
  title?: string;
  position?: Position;
  onClick?: () => void;
}

const stacks: Partial<Record<Position, Notice<NotificationOptions>[]>> = {};

function view(notice: Notice<NotificationOptions>, root: object) {
  const { title, message, type, iconClass, customClass, position, showClose } = notice;
  function close(event: MouseEvent) {
    event.stopPropagation();
    notice.close();
  }
  return (
    <div
      {...root}
      className={clsx('el-notification', customClass, position?.endsWith('right') ? 'right' : 'left')}
      onClick={() => notice.onClick?.()}
    >
      {(type || iconClass) && <i className={clsx('el-notification__icon', type && `el-icon-${type}`, iconClass)} />}
      <div className={clsx('el-notification__group', (type || iconClass) && 'is-with-icon')}>
        <h2 className="el-notification__title">{text(title)}</h2>
        <div className="el-notification__content" style={message ? undefined : { display: 'none' }}>
          {contentOf(notice)}
        </div>
        {showClose && <div className="el-notification__closeBtn el-icon-close" onClick={close} />}
      </div>
    </div>
  );
}

function show({ position = 'top-right', duration = 4500, showClose = true, title, ...options }: NotificationOptions) {
  return addNotice<NotificationOptions>(
    (stacks[position] ??= []),
    { ...options, position, duration, showClose, title },
    {
      transition: 'el-notification-fade',
      edge: position.startsWith('top') ? 'top' : 'bottom',
      margin: (options.offset || 0) + 16,
      view,
    },
  );
}

export const Notification = Object.assign(withKinds(show), {
  closeAll(): void {
    for (const notice of Object.values(stacks).flat().reverse()) notice.close();
  },
});
