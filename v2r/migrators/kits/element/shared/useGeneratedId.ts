import { useState } from 'react';

/** Not `useId`: apps with seeded mock data get the same data only if each id draws one random number. */
export const useGeneratedId = (prefix: string): string =>
  useState(() => `${prefix}-${Math.floor(Math.random() * 10000)}`)[0];
