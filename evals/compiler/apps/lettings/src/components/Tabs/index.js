export { default as Tabs } from './Tabs';
export { default as TabPane } from './TabPane';
