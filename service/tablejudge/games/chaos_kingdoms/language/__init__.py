"""The language of card abilities: its words, its shapes, and how a pack's file is read into it."""
