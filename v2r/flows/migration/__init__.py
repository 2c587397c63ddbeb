"""The steps of a migration. `steps.py` gives their order."""
