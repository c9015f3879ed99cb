"""Matches rules against sentences, edits and repairs them. Holds nothing of any one language."""
