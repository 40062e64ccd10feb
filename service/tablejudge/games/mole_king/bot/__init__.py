"""The bot `greedy`, and what Mole King lends to `search`."""
