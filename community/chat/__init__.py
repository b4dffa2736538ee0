"""Messages at the table."""
