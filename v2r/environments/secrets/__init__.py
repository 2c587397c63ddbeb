"""Finds secrets, stores them for their owner alone, and takes them out of text."""
