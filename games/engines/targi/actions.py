"""What a player can do, in its wire form."""

from typing import Literal

import msgspec

from games.engines.protocol import Action
from games.engines.targi.goods import Good, Stock

Source = Literal["centre", "expansion", "noble", "hand"]


class Goods(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A mix of goods. Zeros may be left out."""

    dates: int = 0
    salt: int = 0
    pepper: int = 0

    @property
    def stock(self) -> Stock:
        return self.dates, self.salt, self.pepper


class Payment(Goods, frozen=True):
    """Goods and the player's own gold, without any that lies on a card. Zeros may be left out."""

    gold: int = 0


class Place(Action, tag="place", frozen=True):
    """Put a figure on a border card."""

    border: int


class Collect(Action, tag="collect", frozen=True):
    """Take the good of a border card that holds one of your figures."""

    border: int


class Caravan(Action, tag="caravan", frozen=True):
    """Draw a goods card and take what it gives."""


class Expand(Action, tag="expand", frozen=True):
    """Draw a tribe card, to be built, reserved or discarded next."""


class Trade(Action, tag="trade", frozen=True):
    """Make one exchange at the Trader."""

    give: Good
    get: Literal["dates", "salt", "pepper", "gold"]


class Sell(Action, tag="sell", frozen=True):
    """Sell goods of one kind, or gold, to the Silversmith for points."""

    give: Literal["dates", "salt", "pepper", "gold"]
    count: int


class MoveMarker(Action, tag="move_marker", frozen=True):
    """Move an unused marker through the Fata Morgana."""

    from_cell: int
    to_cell: int


class TakeGoods(Action, tag="take_goods", frozen=True):
    """Use the goods card under one of your markers."""

    cell: int


class Build(Action, tag="build", frozen=True):
    """Pay for a tribe card and add it to the end of a row."""

    card: str
    source: Source
    row: int
    pay: Payment


class Reserve(Action, tag="reserve", frozen=True):
    """Take a marked or drawn tribe card into your empty hand."""

    card: str


class Discard(Action, tag="discard", frozen=True):
    """Discard a marked or drawn tribe card, or your reserved one through the Noble."""

    card: str


class ChooseGoods(Action, tag="choose_goods", frozen=True):
    """Name all the goods of your choice that a card or a power gives."""

    goods: Goods


class ChooseReward(Action, tag="choose_reward", frozen=True):
    """Pick the reward of the card that you have just built."""

    reward: Literal["goods", "gold", "point"]


class Rearrange(Action, tag="rearrange", frozen=True):
    """Lay out your three rows anew, with at most two cards moved."""

    rows: tuple[tuple[str, ...], ...]


class EndTurn(Action, tag="end_turn", frozen=True):
    """Give up any figures and markers that are still unused."""


class ReturnGoods(Action, tag="return_goods", frozen=True):
    """Give back the goods that you hold above the limit."""

    goods: Goods


class PayRaid(Action, tag="pay_raid", frozen=True, omit_defaults=True):
    """Answer a raid. Only the method `goods` takes `goods`."""

    method: Literal["goods", "gold", "points", "exempt", "unable"]
    goods: Goods | None = None


ACTIONS: tuple[type[Action], ...] = (
    Place,
    Collect,
    Caravan,
    Expand,
    Trade,
    Sell,
    MoveMarker,
    TakeGoods,
    Build,
    Reserve,
    Discard,
    ChooseGoods,
    ChooseReward,
    Rearrange,
    EndTurn,
    ReturnGoods,
    PayRaid,
)
