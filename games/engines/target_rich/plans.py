"""What a player can plan: their Hunter's Sigmas, held or not."""

from games.engines.protocol import PlanOption
from games.engines.target_rich import cards, turn
from games.engines.target_rich.actions import PASS, AnyAction, Play
from games.engines.target_rich.narration import aim, hunter_in
from games.engines.target_rich.state import TIEBREAK, Scope, State


def options(state: State, seat: int) -> list[PlanOption[AnyAction]]:
    """The held ones come first. A card's choices are those of the board as it stands."""
    if state.phase >= TIEBREAK or seat not in state.living():
        return []
    sigmas = [card for found in state.lineup.sigmas.values() for s, card in found if s == seat]
    planned: list[PlanOption[AnyAction]] = []
    for card in sorted(sigmas, key=lambda card: card.id not in state.hands[seat]):
        if card.id not in state.hands[seat]:
            planned.append(PlanOption(Play(card.id), f"Play {card.name}, once you hold it"))
            continue
        has_choices = card.target or card.space or card.in_play or card.recover
        unaimed = f"Play {card.name}" + (", with its first choice" if has_choices else "")
        planned.append(PlanOption(Play(card.id), unaimed))
        if has_choices:
            for play in cards.choices(state, card, Scope(seat)):
                aimed = aim(state, play, lambda target: hunter_in(state, target))
                planned.append(PlanOption(play, f"Play {card.name}{aimed}"))
    return [*planned, PlanOption(PASS, "Pass", offered=False)]


def action_for(state: State, seat: int, wish: AnyAction) -> AnyAction | None:
    """A card that is planned with no choices is played with the first that is legal."""
    for action in turn.legal(state, seat) if state.asked else ():
        if wish == action or (isinstance(action, Play) and wish == Play(action.card)):
            return action
    return None
