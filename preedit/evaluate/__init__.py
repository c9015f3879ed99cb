"""Measures what pre-editing, and each rule, does to translations."""
