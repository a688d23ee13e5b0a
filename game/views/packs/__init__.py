"""The pages of a player's own packs and challenges."""
