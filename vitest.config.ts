import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { listContexts } from './v2r/migrators/runtime/build/listContexts.ts';

const runtime = fileURLToPath(new URL('v2r/migrators/runtime', import.meta.url));
// As in an app's build, the plugin must see the router's contexts, and Node would load them past it.
const router = fileURLToPath(new URL('node_modules/react-router/dist/development/index.mjs', import.meta.url));

export default defineConfig({
  plugins: [listContexts()],
  resolve: { alias: { '@v2r': runtime, 'react-router': router } },
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    include: ['tests/migrators/runtime/**/*.test.{js,jsx,ts,tsx}'],
    environment: 'jsdom',
    server: { deps: { inline: ['react-router'] } },
    testTimeout: 60_000,
  },
});
