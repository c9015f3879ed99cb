"""Sample posts, model-written for this project."""
