declare module 'element-ui/lib/locale';
declare module 'element-ui/lib/utils/popup';
