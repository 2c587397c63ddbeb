"""Measuring v2r on a suite of tasks, and changing its guidance only where the figures agree."""
