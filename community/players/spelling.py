"""Names as somebody might type them on a keyboard that lacks their accents."""

import unicodedata

# Unicode does not take these letters apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i"}
)
_MARKS_AND_INVISIBLES = ("Mn", "Cf", "Cc")


def search_name(name: str) -> str:
    """It is stored, so a change here needs a migration."""
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    kept = (each for each in apart if unicodedata.category(each) not in _MARKS_AND_INVISIBLES)
    return "".join(kept).translate(_PLAIN).strip()
