export { default as english } from 'element-ui/src/locale/lang/en';
