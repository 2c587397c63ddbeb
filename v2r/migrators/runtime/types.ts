/** Values of the app, whose types the runtime cannot know. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;

export type Props = Record<string, Loose>;
export type Handler = (...args: Loose[]) => unknown;
