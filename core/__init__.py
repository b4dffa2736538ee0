"""What every app builds on. It knows nothing of users or games."""
