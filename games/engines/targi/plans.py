"""What a waiting player can plan: the placements of one round, once its cards are face up."""

from games.engines.protocol import Action, PlanOption
from games.engines.targi import board, labels
from games.engines.targi.actions import Place
from games.engines.targi.options import free_borders
from games.engines.targi.state import PAY_RAID, PLACE, State


def period(state: State) -> int:
    """The round whose placements are under way, or come next."""
    return state.round + (state.phase != PLACE)


def options(state: State, seat: int) -> list[PlanOption[Action]]:
    player, opponent = state.players[seat - 1], state.players[2 - seat]
    if state.phase == PLACE and player.figures_to_place:
        free = free_borders(player, opponent, state.robber)
    elif state.phase == PAY_RAID and state.robber != board.LAST_RAID:
        free = free_borders(player, opponent, state.robber + 1)
    else:
        return []
    places = map(Place, sorted(board.OPPOSITE))
    return [PlanOption(place, labels.label(state, place), place in free) for place in places]
