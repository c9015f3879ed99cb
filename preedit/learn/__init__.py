"""Learns a rule file from texts and their corrections."""
