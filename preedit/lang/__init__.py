"""Sentences, tokens, inflection and parsing, driven by each language's `language.yaml`."""
