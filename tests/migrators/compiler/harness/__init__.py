"""Runs a Vue app and its translation through the same steps, and compares them."""
