"""Tests, resampling and agreement."""
