import type { Loose, Props } from '@v2r/helpers';

export interface UploadRequest {
  action: string;
  file: File;
  /** The name of the form field that holds the file. */
  filename: string;
  data?: Props;
  headers: Props;
  withCredentials: boolean;
  onProgress(event: { percent?: number }): void;
  onSuccess(response: Loose): void;
  onError(error: unknown): void;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

/** Posts a file as a form would. `fetch` could not report progress. */
export function postFile({
  action,
  file,
  filename,
  data,
  headers,
  withCredentials,
  ...on
}: UploadRequest): XMLHttpRequest {
  const body = new FormData();
  for (const [name, value] of Object.entries(data ?? {})) body.append(name, value);
  body.append(filename, file, file.name);

  const request = new XMLHttpRequest();
  request.upload.onprogress = (event) =>
    on.onProgress(Object.assign(event, { percent: event.total ? (event.loaded / event.total) * 100 : undefined }));
  request.onerror = on.onError;
  request.onload = () => {
    const { status, responseText } = request;
    if (status >= 200 && status < 300) return on.onSuccess(parsed(responseText));
    const error = new Error(responseText || `fail to post ${action} ${status}`);
    on.onError(Object.assign(error, { status, method: 'post', url: action }));
  };
  request.open('post', action);
  request.withCredentials = withCredentials;
  for (const [name, value] of Object.entries(headers ?? {})) if (value !== null) request.setRequestHeader(name, value);
  request.send(body);
  return request;
}
