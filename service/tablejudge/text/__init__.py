"""Translations, labels and notation: what people read and type."""
