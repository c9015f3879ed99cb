"""Takes the records of whole files through a pipeline."""
