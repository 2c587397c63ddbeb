"""The Prefect flow, its server, and the work on a Dask cluster."""
