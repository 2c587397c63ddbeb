/// <reference types="node" />
export { cdnGlobals } from './cdnGlobals';
export { devRequire } from './devRequire';
export { globalScripts } from './globalScripts';
export { perFilePostcss } from './perFilePostcss';
export { scopedStyles } from './scopedStyles';
export { svgSprite } from './svgSprite';
export { vueFiles } from './vueFiles';
export { webpackHabits } from './webpackHabits';
