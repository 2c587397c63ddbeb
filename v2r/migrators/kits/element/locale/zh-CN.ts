export { default as chinese } from 'element-ui/src/locale/lang/zh-CN';
