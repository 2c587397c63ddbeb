// All that the verifier can call.
import { content } from './content.js';
import { controls } from './controls.js';
import { announcePrint, awaitSize } from './displays.js';
import { aim, isReachable, labelOf } from './elements.js';
import { gestures, skip } from './gestures.js';
import { loading } from './loading.js';
import { markup } from './markup.js';
import { observe, release, inspect } from './observe.js';
import { reseed } from './random.js';
import { unfold, fold } from './scrollers.js';
import { settle, rest } from './settle.js';
import { addedRoutes, componentNumbers, survey, standing, ownCode, storeCode, currentRoute } from './vue.js';

let step = 0;

Object.defineProperty(window, '__v2r', {
  value: {
    settle,
    rest,
    beginStep(number) {
      step = number;
      reseed(number);
    },
    step: () => step,
    /** Within the app, once it has had time to add its routes. */
    async goOnTo(url) {
      await settle({ least: 3000, most: 3000, quiet: 0 });
      history.pushState(null, '', url);
      for (const event of [new PopStateEvent('popstate'), new HashChangeEvent('hashchange')]) dispatchEvent(event);
    },
    track: loading.trackBeforeData,
    readyForData: loading.readyForData,
    observe,
    release,
    inspect,
    unfold,
    fold,
    markup,
    componentNumbers,
    content,
    aim,
    isReachable,
    labelOf,
    ...gestures,
    skip,
    announcePrint,
    awaitSize,
    addedRoutes,
    survey,
    standing,
    ownCode,
    storeCode,
    controls,
    currentRoute,
  },
});
