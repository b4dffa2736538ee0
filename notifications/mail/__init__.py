"""Mail about matches."""
