"""Child processes, and the sandbox that confines them."""
