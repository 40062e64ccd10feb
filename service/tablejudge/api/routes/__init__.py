"""The routes, each declared once as an `Operation`."""
