import { renderSlot, text } from '@v2r/helpers';
import { component, type Slot, withAttrs } from '@v2r/kit';
import { t } from '../shared/config';

export interface PageHeaderProps {
  title?: string;
  content?: string;
  onBack?: () => void;
  titleSlot?: Slot;
  contentSlot?: Slot;
}

export const PageHeader = component<PageHeaderProps>(function PageHeader(props) {
  const { title = t('el.pageHeader.title'), content, onBack, titleSlot, contentSlot, ...rest } = props;
  return withAttrs(
    rest,
    <div className="el-page-header">
      <div className="el-page-header__left" onClick={() => onBack?.()}>
        <i className="el-icon-back" />
        <div className="el-page-header__title">{renderSlot(titleSlot, null, text(title))}</div>
      </div>
      <div className="el-page-header__content">{renderSlot(contentSlot, null, text(content))}</div>
    </div>,
  );
});
