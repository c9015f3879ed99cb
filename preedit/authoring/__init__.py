"""Help for rule authors: self-tests, explanations and the rule reference."""
