"""A visit to one build: its steps, and the scripts that the verifier adds."""
