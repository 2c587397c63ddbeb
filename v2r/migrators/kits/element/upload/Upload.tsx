import { listen, mergeRefs, renderSlot } from '@v2r/helpers';
import { component, host, isFilled, type Slot, useExpose, withAttrs } from '@v2r/kit';
import { type KeyboardEvent, useRef } from 'react';
import { useDisabled } from '../shared/field';
import { Dragger } from './Dragger';
import { UploadList } from './UploadList';
import { type UploadBehaviour, type UploadFile, useUploads } from './useUploads';

export interface UploadProps extends UploadBehaviour {
  accept?: string;
  /** Makes it a place to drop files on. */
  drag?: boolean;
  disabled?: boolean;
  showFileList?: boolean;
  onPreview?: (file: UploadFile) => void;
  /** What opens the file dialog. Without it, the children do. */
  triggerSlot?: Slot;
  tipSlot?: Slot;
  /** Gets `{ file }`. */
  fileSlot?: Slot;
  children?: Slot;
}

export const Upload = component<UploadProps>(function Upload({
  action,
  name = 'file',
  data,
  headers,
  withCredentials,
  fileList,
  listType = 'text',
  multiple,
  limit,
  autoUpload,
  httpRequest,
  beforeUpload,
  beforeRemove,
  accept,
  drag,
  disabled: ownDisabled,
  showFileList = true,
  onPreview,
  triggerSlot,
  tipSlot,
  fileSlot,
  children,
  ...rest
}) {
  const disabled = useDisabled(ownDisabled);
  const input = useRef<HTMLInputElement>(null);
  const { state, receive, add, remove, abort, submit } = useUploads({
    ...rest,
    onSend: () => input.current && (input.current.value = ''),
    ...{ action, name, data, headers, withCredentials, fileList, listType, multiple, limit, autoUpload },
    ...{ httpRequest, beforeUpload, beforeRemove },
  });

  function browse() {
    if (disabled || !input.current) return;
    input.current.value = '';
    input.current.click();
  }

  function change({ target }: { target: HTMLInputElement }) {
    receive(target.files ?? []);
  }

  function keyDown({ key, target, currentTarget }: KeyboardEvent) {
    if (target === currentTarget && (key === 'Enter' || key === ' ')) browse();
  }

  useExpose({
    submit,
    abort,
    handleStart: add,
    handleRemove: remove,
    clearFiles: () => void (state.files = host.share([])),
    get uploadFiles() {
      return state.files;
    },
    set uploadFiles(files) {
      state.files = host.share(files);
    },
  });

  const trigger = renderSlot(isFilled(triggerSlot) ? triggerSlot : children);
  const list = showFileList && (
    <UploadList {...{ files: [...state.files], listType, disabled, fileSlot, onPreview }} onRemove={remove} />
  );
  return withAttrs(
    rest,
    <div>
      {listType === 'picture-card' && list}
      <div
        tabIndex={0}
        className={`el-upload el-upload--${listType}`}
        onClick={({ target }) => target !== input.current && browse()}
        onKeyDown={keyDown}
      >
        {drag ? (
          <Dragger accept={accept} disabled={disabled} onFiles={receive}>
            {trigger}
          </Dragger>
        ) : (
          trigger
        )}
        <input
          ref={mergeRefs(input, listen({ change }))}
          type="file"
          name={name}
          multiple={multiple}
          accept={accept}
          className="el-upload__input"
        />
      </div>
      {isFilled(triggerSlot) && renderSlot(children)}
      {renderSlot(tipSlot)}
      {listType !== 'picture-card' && list}
    </div>,
  );
});
