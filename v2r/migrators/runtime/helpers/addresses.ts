// React leaves out an address that is the empty string, but writes any other value as its text.
const EMPTY = { toString: () => '' } as unknown as string;

/** The value of a `src`, which stays on the element when it is empty. */
export const address = <T>(value: T): T | string => (value === '' ? EMPTY : value);
