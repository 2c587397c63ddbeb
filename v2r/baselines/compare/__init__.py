"""Compares what the two apps showed, and gives the verdict."""
