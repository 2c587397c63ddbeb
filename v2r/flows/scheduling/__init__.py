"""Scheduled migrations: Prefect deployments, and the server and worker that run them."""
