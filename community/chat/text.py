"""What people type, as it is stored."""

import unicodedata

from core.problems import INVALID_REQUEST

# Room for a text within its limit whose accents, or Korean syllables, arrive in parts.
UNCOMPOSED = 4


def cleaned(typed: str, field: str, limit: int) -> str:
    """Composed and trimmed, with one kind of line break and no other control character."""
    lines = "\n".join(typed.replace("\t", " ").replace("\ufeff", "").splitlines())
    printable = (each for each in lines if each == "\n" or unicodedata.category(each) != "Cc")
    text = unicodedata.normalize("NFC", "".join(printable)).strip()
    if all(each.isspace() or unicodedata.category(each) == "Cf" for each in text):
        raise INVALID_REQUEST(f"`{field}` is blank.")
    if len(text) > limit:
        raise INVALID_REQUEST(f"`{field}` has {len(text)} characters, and may have {limit}.")
    return text
