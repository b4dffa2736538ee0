"""Small drawings, each about 24 units across and centred on the origin."""

from games.pictures.canvas import GOLD, INK, Canvas

_ROUND = "M-{0} 0a{0} {0} 0 1 0 {1} 0a{0} {0} 0 1 0-{1} 0z"
_STAR = "M0-11l3.2 7 7.6 .9-5.6 5.2 1.5 7.5L0 5.8l-6.7 3.8 1.5-7.5-5.6-5.2 7.6-.9z"

# Each is a list of paths with their fills.
_ICONS = {
    "dates": [
        ("M-3-7C-10-8-13 7-7 9S3-5-3-7z", "#8a4a21"),
        ("M3-6C-3-4 0 12 6 10S10-8 3-6z", "#b0652c"),
        ("M-3-7C-2-12 4-13 9-11 6-7 2-6-3-7z", "#5d9c46"),
    ],
    "salt": [
        ("M0-10 10-5V5L0 10-10 5V-5z", "#cfe3ee"),
        ("M0-10 10-5 0 0-10-5z", "#ffffff"),
    ],
    "pepper": [
        ("M2-7C10-8 11 0 6 5 2 9-5 11-11 8-3 6-2 0 2-7z", "#dc3a2c"),
        ("M1-6C2-9 5-9 6-9L8-12 10-11 8-8 9-4C6-6 4-6 1-6z", "#4e9440"),
    ],
    "gold": [(_ROUND.format(10, 20), GOLD), (_ROUND.format(6, 12), "#e3a51f")],
    "points": [(_STAR, "#a98be8")],
    "camel_rider": [
        (
            "M-11 11V1C-11-3-8-8-5-8S0-2 3-2C5-2 5-5 5-9L7-11 12-9V-7H9C9 0 7 3 4 4V11H1V5H-8V11z",
            "#c98f4b",
        )
    ],
    "camp": [("M-12 9-8-3 0-9 8-3 12 9z", "#d9694a"), ("M-4 9 0-2 4 9z", "#4a2a1e")],
    "oasis": [
        ("M-3 11C-1 5-1 0-1-4H2C3 1 3 6 2 11z", "#9a6a3a"),
        (
            "M0-3C-4-4-8-2-11 2-11-4-7-7-3-7-5-9-7-10-9-10-5-13-1-11 0-8 2-11 6-13 10-10 "
            "7-10 5-9 4-7 8-7 12-3 11 2 8-2 4-4 0-3z",
            "#43a55b",
        ),
    ],
    "targia": [
        ("M-10 11C-9 4-8 2-8-3A8 8 0 0 1 8-3C8 2 9 4 10 11z", "#8556b8"),
        ("M-4-3A4 4 0 0 1 4-3C4 1 2 4 0 4S-4 1-4-3z", "#e7b98a"),
    ],
    "well": [
        ("M-9 2V-10H9V2H6V-7H1V-3H-1V-7H-6V2z", "#8b5e34"),
        ("M-11 1H11V11H-11z", "#4d9fd1"),
    ],
    "figure": [("M-9 12C-8 5-5 1-3-1A6.5 6.5 0 1 1 3-1C5 1 8 5 9 12z", "")],
    "power": [("M2-11-7 2H-1L-2 11 7-2H1z", GOLD)],
    "heart": [("M0 10C-16-1-8-15 0-6 8-15 16-1 0 10z", "#f2647a")],
    "key": [("M-2-2H11V2H10V7H7V2H-2A5 5 0 1 1-2-2z", GOLD), ("M-8-1.5h3v3h-3z", INK)],
    "home": [("M0-10 11 0H8V10H-8V0H-11z", "")],
}


def icon(
    canvas: Canvas, name: str, x: float, y: float, size: float, fill: str = "", line: str = INK
) -> None:
    """`fill` colours the icons that have no colour of their own."""
    with canvas.at(x, y, size / 24, stroke=line, stroke_width=1.2, stroke_linejoin="round"):
        for path, colour in _ICONS[name]:
            canvas.shape("path", d=path, fill=colour or fill)
