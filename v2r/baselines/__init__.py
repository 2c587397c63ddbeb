"""The verifier: captures the Vue app, explores it, and compares another build with it."""
