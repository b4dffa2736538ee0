"""Addresses, password resets, and the queue that all mail leaves through."""
