"""Reads components, templates and scripts into trees. Nothing here knows of React."""
