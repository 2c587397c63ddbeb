// Unlike its neighbours, this file runs in the browser.

export interface FileContext<T> {
  (key: string): T;
  keys(): string[];
  resolve(key: string): string;
}

const ENDINGS = ['', '.js', '.jsx', '.ts', '.tsx', '.vue', '.json'];

/** Looks files up by path, with or without extension, and lists their paths in `keys()`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export function fileContext(files: Record<string, unknown>): FileContext<any> {
  const resolve = (key: string) => {
    const stems = [key, `${key.replace(/\/$/, '')}/index`];
    const names = stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
    const found = names.find((name) => name in files);
    if (found === undefined) throw new Error(`Cannot find module '${key}'`);
    return found;
  };
  const keys = () => Object.keys(files).sort();
  return Object.assign((key: string) => files[resolve(key)], { keys, resolve });
}

/** The same for files that load on demand. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export function lazyContext(files: Record<string, () => unknown>): FileContext<Promise<any>> {
  const loaders = fileContext(files);
  return Object.assign(async (key: string) => loaders(key)(), loaders);
}
