"""The branch's history: commits, merges and their conflicts."""
