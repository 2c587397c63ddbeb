/**
 * StrictMode acts only in React's development build. All else stays as in production, as the original is, and
 * React's advice on the author's markup is left out.
 */
export const strictReact = () => ({
  name: 'strict-react',
  enforce: 'pre',
  transform: {
    filter: { id: /node_modules\/(react|react-dom|scheduler)\// },
    handler: (code) =>
      code.replaceAll('process.env.NODE_ENV', '"development"').replaceAll('console.error(', 'console.debug('),
  },
});
