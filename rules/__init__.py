"""The built-in rule packs and profiles. Data only."""
