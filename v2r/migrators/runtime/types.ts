/** Values of the app, whose types the runtime cannot know. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;

export type Props = Record<string, Loose>;
export type Handler = (...args: Loose[]) => unknown;

/** Enough of the router's types for a model's callbacks to get theirs. An app may have no router to import. */
export interface CurrentRouter extends Props {
  push(...args: Loose[]): Promise<Loose>;
  replace(...args: Loose[]): Promise<Loose>;
}

export interface CurrentRoute extends Props {
  path: string;
  fullPath: string;
  hash: string;
  query: Props;
  params: Props;
  matched: Loose[];
  meta: Loose;
}
export type DirectiveHooks = Handler | Record<string, Handler>;
