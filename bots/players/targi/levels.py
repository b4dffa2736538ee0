"""The Targi levels."""

from bots.players.protocol import Player
from bots.players.targi.bot import QUICK, THOROUGH, Bot
from bots.players.targi.master import Master
from bots.players.targi.weights import KNOTS, Weights

# A beginner counts what it holds, and sees no use in a power or in a row that is not yet full.
_AT_FACE_VALUE = {
    "goods": 0.3,
    "first_gold": 1.0,
    "second_gold": 0.8,
    "third_gold": 0.5,
    "built": 1,
    "reserved": 0.1,
}

LEVELS: dict[str, Player] = {
    "beginner": Bot(
        QUICK,
        noise=4.0,
        looks_ahead=False,
        weights=Weights({name: [weight] * len(KNOTS) for name, weight in _AT_FACE_VALUE.items()}),
    ),
    "easy": Bot(QUICK, noise=1.5),
    "medium": Bot(QUICK),
    "hard": Bot(THOROUGH, blocks=True),
    "master": Master(),
}
