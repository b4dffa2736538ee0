"""The base of every endpoint that may need a user: authentication, limits and retries."""
