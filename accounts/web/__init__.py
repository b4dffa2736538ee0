"""What all endpoints share: bodies, errors, authentication, paging and retries."""
