import base64
import secrets


def new_id() -> str:
    """An opaque id that cannot be guessed."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()
