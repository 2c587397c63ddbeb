declare module 'element-ui/src/locale/lang/*' {
  const messages: { el: Record<string, unknown> };
  export default messages;
}
