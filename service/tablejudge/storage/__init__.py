"""Where sessions are kept: SQLite or Redis."""
