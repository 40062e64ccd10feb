"""Measures what the costliest clients can take from a worker. Run `python -m tools.fairness`."""
