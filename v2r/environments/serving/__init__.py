"""Serves built apps on this machine."""
