"""The pages of `preedit app`, for rule authors."""
