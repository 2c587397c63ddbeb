import { fromLibrary, installLibrary } from '@v2r/options';
import Vue from '@v2r/options/api';
import { MIGRATED } from './sides.js';

const countReaders = (appData) => [appData.readers.size];
Object.assign(MIGRATED, { Vue, library: fromLibrary, use: installLibrary, countReaders });
await import('./features.js');
await import('./trees.js');
await import('./react.jsx');
