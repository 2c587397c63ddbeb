"""The Playwright tests that are committed with the React app."""
