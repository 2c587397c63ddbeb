import type { Loose, Props } from '@v2r/helpers';
import { answerOf, changed, host, useChange, useLatest, useStore, useUnmounted } from '@v2r/kit';
import { useState } from 'react';
import { postFile, type UploadRequest } from './request';

type RawFile = File & { uid?: number };

export interface UploadFile {
  name: string;
  url?: string;
  uid?: number;
  status?: 'ready' | 'uploading' | 'success' | 'fail';
  size?: number;
  percentage?: number;
  raw?: RawFile;
  response?: Loose;
}

export type ListType = 'text' | 'picture' | 'picture-card';

export interface UploadBehaviour {
  action?: string;
  /** The name of the form field that holds the file. */
  name?: string;
  data?: Props;
  headers?: Props;
  withCredentials?: boolean;
  /** The files that are there already. A new list replaces all that it shows. */
  fileList?: UploadFile[];
  listType?: ListType;
  multiple?: boolean;
  limit?: number;
  autoUpload?: boolean;
  /** Sends a file in another way. It may return a promise of the response. */
  httpRequest?: (request: UploadRequest) => Loose;
  /** `false` or a rejection drops the file. A promise may give another to send in its place. */
  beforeUpload?: (file: RawFile) => Loose;
  /** `false` or a rejection keeps the file. */
  beforeRemove?: (file: UploadFile, files: UploadFile[]) => Loose;
  onChange?: (file: UploadFile, files: UploadFile[]) => void;
  onRemove?: (file: UploadFile, files: UploadFile[]) => void;
  onProgress?: (event: { percent?: number }, file: UploadFile, files: UploadFile[]) => void;
  onSuccess?: (response: Loose, file: UploadFile, files: UploadFile[]) => void;
  onError?: (error: Loose, file: UploadFile, files: UploadFile[]) => void;
  onExceed?: (chosen: FileList | File[], files: UploadFile[]) => void;
}

/** Acts on a guard's answer, at once unless that is a promise. */
function whenDecided(answer: Loose, yes: (result?: unknown) => void, no = () => {}): void {
  if (answer?.then) answer.then(yes, no);
  else if (answer === false) no();
  else yes();
}

function replaced(raw: RawFile, substitute: unknown): RawFile {
  if (!(substitute instanceof Blob)) return raw;
  const file = substitute instanceof File ? substitute : new File([substitute], raw.name, { type: raw.type });
  return Object.assign(file, raw);
}

/** The files of an upload, and their requests. */
export function useUploads(props: UploadBehaviour & { onSend(): void }) {
  const latest = useLatest(props);
  const [sent] = useState(() => ({ count: 0, requests: new Map<number | undefined, Loose>() }));
  const newId = () => Date.now() + ++sent.count;
  const given = () =>
    host.share(
      (latest.current.fileList ?? []).map((file) =>
        Object.assign(file, { uid: file.uid || newId(), status: file.status || 'success' }),
      ),
    );
  // The app's callbacks get the list itself, and may change it or its files.
  const state = useStore<{ files: UploadFile[] }>(() => ({ files: given() }));
  const entryOf = (raw: RawFile) => state.files.find(({ uid }) => uid === raw.uid);

  function drop(file: UploadFile) {
    if (state.files.includes(file)) state.files.splice(state.files.indexOf(file), 1);
    changed(state);
  }

  function add(raw: RawFile) {
    const { listType = 'text', onChange } = latest.current;
    raw.uid = newId();
    const file: UploadFile = { status: 'ready', name: raw.name, size: raw.size, percentage: 0, uid: raw.uid, raw };
    if (listType !== 'text') file.url = URL.createObjectURL(raw);
    state.files.push(file);
    changed(state);
    onChange?.(file, state.files);
  }

  function post(raw: RawFile) {
    const {
      action = '',
      name = 'file',
      data,
      headers = {},
      withCredentials = false,
      httpRequest = postFile,
    } = latest.current;
    const file = entryOf(raw);
    if (!file) return;
    const request: UploadRequest = {
      ...{ action, file: raw, filename: name, data, headers, withCredentials },
      onProgress(event) {
        latest.current.onProgress?.(event, file, state.files);
        Object.assign(file, { status: 'uploading', percentage: event.percent || 0 });
        changed(state);
      },
      onSuccess(response) {
        sent.requests.delete(raw.uid);
        if (!entryOf(raw)) return;
        const current = Object.assign(entryOf(raw)!, { status: 'success', response });
        changed(state);
        latest.current.onSuccess?.(response, current, state.files);
        latest.current.onChange?.(current, state.files);
      },
      onError(error) {
        sent.requests.delete(raw.uid);
        file.status = 'fail';
        drop(file);
        latest.current.onError?.(error, file, state.files);
        latest.current.onChange?.(file, state.files);
      },
    };
    const pending: Loose = answerOf(() => httpRequest(request));
    sent.requests.set(raw.uid, pending);
    pending?.then?.(request.onSuccess, request.onError);
  }

  function upload(raw: RawFile) {
    latest.current.onSend();
    whenDecided(
      answerOf(() => latest.current.beforeUpload?.(raw)),
      (substitute) => post(replaced(raw, substitute)),
      () => remove(entryOf(raw)),
    );
  }

  function abort(file?: UploadFile) {
    for (const [uid, request] of sent.requests) if (!file || uid === file.uid) request?.abort?.();
  }

  function remove(file?: UploadFile) {
    if (!file) return;
    const answer = answerOf(() => latest.current.beforeRemove?.(file, state.files));
    whenDecided(answer, () => {
      abort(file);
      drop(file);
      latest.current.onRemove?.(file, state.files);
    });
  }

  function receive(chosen: FileList | File[]) {
    const { limit, multiple, autoUpload = true, onExceed } = latest.current;
    if (limit && state.files.length + chosen.length > limit) return onExceed?.(chosen, state.files);
    for (const raw of [...chosen].slice(0, multiple ? undefined : 1)) {
      add(raw);
      if (autoUpload) upload(raw);
    }
  }

  useChange(props.fileList, () => (state.files = given()));
  useChange(props.fileList?.length, () => (state.files = given()));
  useUnmounted(() => state.files.forEach(({ url }) => url?.startsWith('blob:') && URL.revokeObjectURL(url)));

  const submit = () => state.files.filter(({ status }) => status === 'ready').forEach(({ raw }) => upload(raw!));
  return { state, receive, add, remove, abort, submit };
}
