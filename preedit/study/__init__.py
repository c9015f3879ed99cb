"""Blind A/B studies with human judges: design, store, statistics and report."""
