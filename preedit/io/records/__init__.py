"""The one reader and writer of record files: text, JSONL, CSV, TSV and xlsx."""
