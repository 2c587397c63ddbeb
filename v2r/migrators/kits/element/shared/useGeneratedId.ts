import { useOnce } from '@v2r/kit';

/** Not `useId`: apps with seeded mock data get the same data only if each id draws one random number. */
export const useGeneratedId = (prefix: string): string =>
  useOnce(() => `${prefix}-${Math.floor(Math.random() * 10000)}`);
