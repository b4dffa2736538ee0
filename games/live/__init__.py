"""Wakes waiting clients and idle workers. All of it is a hint: the database has the facts."""
