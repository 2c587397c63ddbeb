"""Hands failing pages to Claude."""
