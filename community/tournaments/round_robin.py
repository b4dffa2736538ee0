"""The schedule in which everybody meets everybody once."""

Pairing = tuple[int, int | None]
"""The entrants at home and away, by number. With nobody away, the first sits the round out."""


def schedule(entrants: int) -> list[list[Pairing]]:
    """By the circle method. Each is at home in half their games, as nearly as can be."""
    # With an even field the last entrant stays put, and meets whoever would have sat out.
    circle = entrants - 1 + entrants % 2
    rounds = []
    for turn in range(circle):
        pairs: list[Pairing] = []
        for step in range(1, circle // 2 + 1):
            one, other = (turn + step) % circle + 1, (turn - step) % circle + 1
            pairs.append((one, other) if step % 2 else (other, one))
        if entrants % 2:
            pairs.append((turn + 1, None))
        else:
            pairs.append((turn + 1, entrants) if turn % 2 else (entrants, turn + 1))
        rounds.append(pairs)
    return rounds
