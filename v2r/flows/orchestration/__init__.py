"""Prefect's settings, server and client."""
