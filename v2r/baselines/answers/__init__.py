"""Makes up a backend. Any data will do for a comparison, as long as both apps get the same."""
