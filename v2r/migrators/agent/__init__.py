"""Claude as the coder. The model proposes, the harness permits, and the browser decides.

Start at `repair.py` for a unit's attempts, and at `loop.py` for one role's conversation.
"""
