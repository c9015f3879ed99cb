"""A study in which people translate posts and review each other, after McNamee and Duh (2022)."""
