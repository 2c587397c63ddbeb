"""Talking to Claude, within a budget."""
