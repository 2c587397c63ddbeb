"""Browser work on Dask workers, which share no disk with the flow."""
