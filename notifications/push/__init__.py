"""Notices on a closed phone or browser, by Web Push and Firebase Cloud Messaging."""
