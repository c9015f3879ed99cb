"""spaCy and Dask."""
