"""Putting events on the stack, where triggers and Sigmas can answer them."""

from collections.abc import Sequence

from games.engines.target_rich.state import Announce, Commit, Happening, State


def is_heard(state: State, event: str) -> bool:
    lineup = state.lineup
    return (
        event in lineup.triggers
        or event in lineup.sigmas
        or (event in lineup.card_events and bool(state.in_play))
    )


def propose(state: State, happenings: Sequence[Happening]) -> None:
    """Let each be answered in order, and then make all that still stand happen at once."""
    if not happenings:
        return
    stack = state.stack
    first = len(stack)
    stack += happenings
    stack.append(Commit(len(happenings)))
    if is_heard(state, happenings[0].event):
        stack += [Announce(at) for at in reversed(range(first, first + len(happenings)))]


def report(state: State, happening: Happening) -> None:
    """Let what has just happened be answered."""
    if is_heard(state, happening.event):
        state.stack += (happening, Announce(len(state.stack)))
