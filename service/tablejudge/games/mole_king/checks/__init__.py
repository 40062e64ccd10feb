"""Finds the faults of a submitted state or pack."""
