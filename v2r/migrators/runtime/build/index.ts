/// <reference types="node" />
export { booleanAttributes } from './booleanAttributes.ts';
export { cdnGlobals } from './cdnGlobals.ts';
export { devRequire } from './devRequire.ts';
export { eagerRenderer } from './eagerRenderer.ts';
export { globalScripts } from './globalScripts.ts';
export { keptFiles } from './keptFiles.ts';
export { listContexts } from './listContexts.ts';
export { packageWays } from './packageWays.ts';
export { perFilePostcss } from './perFilePostcss.ts';
export { scopedStyles } from './scopedStyles.ts';
export { stylesheetOrder } from './stylesheetOrder.ts';
export { serverTemplate } from './serverTemplate.ts';
export { svgSprite } from './svgSprite.ts';
export { vueFiles } from './vueFiles.ts';
export { webpackHabits } from './webpackHabits.ts';
