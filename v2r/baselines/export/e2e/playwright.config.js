// The pages' scenarios, with what the Vue app showed after each step.
//   npm install && npx playwright install chromium && npm test
// BASE_URL names an app that is already served, and CHROMIUM a browser that is already installed.
import { defineConfig } from '@playwright/test';

const { BASE_URL, CHROMIUM } = process.env;
const PORT = 4179;

export default defineConfig({
  testMatch: '*.e2e.js',
  timeout: 120_000,
  use: {
    baseURL: BASE_URL ?? `http://localhost:${PORT}`,
    locale: 'en-US',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
    actionTimeout: 10_000,
    launchOptions: { executablePath: CHROMIUM },
  },
  webServer: BASE_URL
    ? undefined
    : {
        command: `npm run build && npx vite preview --port ${PORT} --strictPort`,
        cwd: '..',
        port: PORT,
      },
});
