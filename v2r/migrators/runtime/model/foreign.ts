// Where the bridge plugs in. An app with nothing bridged leaves all of this empty.
import type { ComponentType } from 'react';
import type { Loose } from '../types';

export type AssetKind = 'components' | 'directives' | 'filters';

export const foreign: {
  /** What a Vue library registered under this name. Components come back as React components. */
  find?(kind: AssetKind, name: string): Loose;
  /** A React component for a definition that belongs to a Vue library, else nothing. */
  toComponent?(definition: Loose): ComponentType<Loose> | undefined;
  /** A Vue instance for options that only Vue can run, else nothing. */
  create?(options: Loose): Loose;
  /** Told of each global registration by the app. */
  registered?(kind: AssetKind, name: string, definition: Loose): void;
} = {};
