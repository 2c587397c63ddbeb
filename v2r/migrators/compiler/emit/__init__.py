"""Writes React modules from what the analysis knows."""
