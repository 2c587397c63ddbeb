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

/** Compiling all of the development build ahead, as the app asks of Chromium, costs more than a sample's steps. */
export const lazyRenderer = () => ({
  name: 'lazy-renderer',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk') chunk.code = chunk.code.replace(/^\/\/# allFunctionsCalledOnLoad/, '');
      }
    },
  },
});
