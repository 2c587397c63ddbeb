import { renderSlot } from '@v2r/helpers';
import { component, type Slot, Transition, useFields, useOnce } from '@v2r/kit';
import clsx from 'clsx';
import { Progress } from '../progress/Progress';
import { t } from '../shared/config';
import type { ListType, UploadFile } from './useUploads';

interface UploadListProps {
  files: UploadFile[];
  listType: ListType;
  disabled: boolean;
  fileSlot?: Slot;
  onPreview?(file: UploadFile): void;
  onRemove(file: UploadFile): void;
}

export const UploadList = component<UploadListProps>(function UploadList(props) {
  const { files, listType, disabled, fileSlot, onPreview, onRemove } = props;
  const [state, setState] = useFields({ hasKeyboardFocus: false });
  const firstFiles = useOnce(() => files);
  const hasPictures = listType !== 'text';
  const isCard = listType === 'picture-card';

  const renderFile = (file: UploadFile) => (
    <>
      {hasPictures && file.status !== 'uploading' && (
        <img src={file.url} alt="" className="el-upload-list__item-thumbnail" />
      )}
      <a className="el-upload-list__item-name" onClick={() => onPreview?.(file)}>
        <i className="el-icon-document" />
        {`${file.name} `}
      </a>
      <label className="el-upload-list__item-status-label">
        <i className={clsx('el-icon-upload-success', hasPictures ? 'el-icon-check' : 'el-icon-circle-check')} />
      </label>
      {!disabled && <i className="el-icon-close" onClick={() => onRemove(file)} />}
      {!disabled && <i className="el-icon-close-tip">{t('el.upload.deleteTip')}</i>}
      {file.status === 'uploading' && (
        <Progress
          type={isCard ? 'circle' : 'line'}
          strokeWidth={isCard ? 6 : 2}
          percentage={Math.trunc(file.percentage ?? 0)}
        />
      )}
      {isCard && (
        <span className="el-upload-list__item-actions">
          {onPreview && (
            <span className="el-upload-list__item-preview" onClick={() => onPreview(file)}>
              <i className="el-icon-zoom-in" />
            </span>
          )}
          {!disabled && (
            <span className="el-upload-list__item-delete" onClick={() => onRemove(file)}>
              <i className="el-icon-delete" />
            </span>
          )}
        </span>
      )}
    </>
  );

  return (
    <ul className={clsx('el-upload-list', `el-upload-list--${listType}`, disabled && 'is-disabled')}>
      {files.map((file) => (
        <Transition key={file.uid} name="el-list" appear={!firstFiles.includes(file)}>
          <li
            tabIndex={0}
            className={clsx('el-upload-list__item', `is-${file.status}`, state.hasKeyboardFocus && 'focusing')}
            onKeyDown={({ key }) => !disabled && (key === 'Delete' || key === 'Backspace') && onRemove(file)}
            onFocus={({ target, currentTarget }) => setState({ hasKeyboardFocus: target === currentTarget })}
            onBlur={() => setState({ hasKeyboardFocus: false })}
            onClick={() => setState({ hasKeyboardFocus: false })}
          >
            {renderSlot(fileSlot, { file }, () => renderFile(file))}
          </li>
        </Transition>
      ))}
    </ul>
  );
});
