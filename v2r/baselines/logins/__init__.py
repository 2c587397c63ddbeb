"""Personas, and how each gets past the app's login."""
