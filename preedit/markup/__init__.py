"""Reads a post into blocks of prose, with markup and protected spans hidden behind markers."""
