"""Batches and workers."""
