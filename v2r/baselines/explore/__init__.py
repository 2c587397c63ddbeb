"""Finds the steps that run a page's code, on the Vue app."""
