"""The coder/validator loop: each version of the React app is written, gated and judged."""
