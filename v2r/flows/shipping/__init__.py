"""Rolling out by route, and the cut-over."""
