"""The installed games, and their packs, rulebooks and scenarios."""
