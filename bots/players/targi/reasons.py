"""Why one choice beats another, in a sentence made from the main differences between them."""

from collections.abc import Iterable, Sequence
from typing import Final

from bots.players.targi.differences import Kind, Point, border_name, denials, gains, named, surplus
from bots.players.targi.forecast import TurnForecast
from bots.players.targi.rehearsal import Turn, play_turn
from games.engines.protocol import Action
from games.engines.targi import actions, board
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.goods import Stock, minus, plus
from games.engines.targi.state import RETURN_GOODS, State
from games.engines.targi.wording import counted, goods_text

_PARTICIPLES: Final = {
    "build": "built",
    "draw": "drawn",
    "keep": "kept",
    "pay": "paid",
    "stay": "stayed",
    "take": "taken",
}


def for_placement(
    state: State,
    border: int,
    other_border: int,
    better: tuple[Turn, Turn],
    other: tuple[Turn, Turn],
    was_played: bool,
) -> str:
    """`better` and `other` are the player's turn and the opponent's, after each placement."""
    name = border_name(border)
    if was_played and name == border_name(other_border):
        name = f"the other {name} card"
    points = _main(
        [
            *gains(state, better[0], other[0] if was_played else None, border),
            *denials(state, better[1], other[1], better[0]),
        ]
    )
    if points and all(point.by_the_figure for point in points):
        opening = f"{name[0].upper()}{name[1:]} {'would have' if was_played else 'can'}"
    else:
        opening = f"With a figure on {name}, you {'could have' if was_played else 'can'}"
    return _sentence(opening, points, was_played)


def for_turn(forecast: TurnForecast, better: Sequence[Action], played: Sequence[Action]) -> str:
    state = forecast.state
    if state.phase == RETURN_GOODS or state.choice_reason == Power.GOOD_IF_NONE:
        return _for_goods(state, better[0], played[0] if played else None)
    turn, _ = play_turn(forecast, better)
    other = play_turn(forecast, played)[0] if played else None
    points = list(gains(state, turn, other))
    for card in state.centre:
        if not (isinstance(card, TribeCard) and card.discard in turn.actions):
            continue
        builds = (action for action in state.options if isinstance(action, actions.Build))
        if not other and any(build.card == card.id for build in builds):
            text = f"pass up {named(state, card)}, which is not worth its price"
            points.append(Point(1.5, text, Kind.DENIAL))
        elif not (other and _uses(other, card.id)):
            points.append(Point(0.1, f"keep {named(state, card)} from your opponent", Kind.DENIAL))
    if played:
        points += _order(better, played)
    if not (points or played):
        return "Nothing else in this turn would gain you anything."
    return _sentence("You could have" if played else "You can", _main(points), bool(played))


def _order(better: Sequence[Action], played: Sequence[Action]) -> list[Point]:
    """A playout draws nothing, so it cannot show that a draw came at the wrong time."""
    takes = actions.Collect, actions.TakeGoods, actions.Caravan
    if isinstance(played[0], actions.Expand) and isinstance(better[0], takes):
        return [Point(0.3, "take your goods before drawing a tribe card", Kind.DRAW)]
    if isinstance(better[-1], actions.Caravan | actions.Expand) and better[-1] not in played:
        return [Point(0.1, "wait for your draw before deciding", Kind.DRAW)]
    return []


def _uses(turn: Turn, card_id: str) -> bool:
    return any(getattr(action, "card", None) == card_id for action in turn.actions)


def for_raid(state: State, better: Action, played: Action | None) -> str:
    assert isinstance(better, actions.PayRaid)
    raid = board.RAIDS[state.robber]
    points = counted(raid.points, "point")
    other_method = played.method if isinstance(played, actions.PayRaid) else None
    if better.method == "exempt" and Power.POINT_AFTER_RAID in state.player.powers:
        return f"The point for paying {'was' if played else 'is'} not worth what it costs."
    if better.method == "exempt":
        return f"You {'were' if played else 'are'} exempt from raids."
    if other_method == better.method == "goods":
        return _for_goods(state, better, played)
    if other_method == "exempt":
        return "Paying would have earned you a point after the raid."
    if better.method == "points":
        return f"Your goods {'were' if played else 'are'} worth more than {points}."
    if played or better.method == "gold" or sum(state.player.goods) == raid.goods:
        return f"Paying in {better.method} {'would have saved' if played else 'saves'} {points}."
    return _for_goods(state, better, None)


def for_next_round(state: State, better: Turn, other: Turn) -> str | None:
    """For two raid payments, if the next round builds something after one and not the other."""
    points = [p for p in gains(state, better, other) if p.kind <= Kind.ROW and p.weight >= 1]
    kept = surplus(better.before.goods, other.before.goods)
    if not (points and any(kept)):
        return None
    return _sentence(f"By keeping {goods_text(kept)}, you could have", _main(points), True)


def _for_goods(state: State, better: Action, played: Action | None) -> str:
    """For a choice that changes nothing but the mix of goods."""

    def left(action: Action) -> Stock:
        goods: Stock = getattr(action, "goods", actions.Goods()).stock
        change = plus if isinstance(action, actions.ChooseGoods) else minus
        return change(state.player.goods, goods)

    if played is None:
        return f"This leaves you {goods_text(left(better))} for the cards to come."
    more, fewer = surplus(left(better), left(played)), surplus(left(played), left(better))
    return f"You could have had {goods_text(more)} instead of {goods_text(fewer)} next round."


def _main(points: Iterable[Point]) -> list[Point]:
    """The weightiest point, and the next unless it is small beside that."""
    main = sorted((point for point in points if point.weight > 0), reverse=True)[:2]
    return sorted((p for p in main if p.weight >= main[0].weight / 4), key=lambda p: p.kind)


def _sentence(opening: str, points: list[Point], past: bool) -> str:
    clauses = []
    for text in [point.text for point in points] or ["keep slightly better prospects"]:
        verb, rest = text.split(" ", 1)
        if past:
            verb = _PARTICIPLES.get(verb, f"{verb.removesuffix('e')}ed")
        clauses.append(f"{verb} {rest}")
    long = any(word in " ".join(clauses) for word in (" and ", " instead ", " from "))
    return f"{opening} {(', and ' if long else ' and ').join(clauses)}."
