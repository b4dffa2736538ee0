"""Complaints about users, for the staff."""
