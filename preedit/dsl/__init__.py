"""Rule files: YAML for the data, a Lark grammar for the logic, read into checked programs."""
