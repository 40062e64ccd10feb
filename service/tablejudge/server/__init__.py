"""gunicorn, its worker, and the wiring of the application to its store."""
