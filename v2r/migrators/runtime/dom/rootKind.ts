import { createContext } from 'react';

/** Whether the React root around hears events anywhere in <body>, as an app's does, and not only in its own elements. */
export const HearsBody = createContext(false);
