"""Builds in-domain corpora, and fine-tunes a local model on them."""
