// Before 2.7, `vue` had only its default export. Libraries look for others, such as `h`, to tell Vue 2 from Vue 3.
export { default } from './api';
