"""A vectorised simulation of 75-ball rooms: a check in the tests, and a peer in the benchmarks."""

import numpy as np

_CARDS_AT_ONCE = 50_000


def _batch(rng, games, cards):
    # For every column of every card, shuffle five of the 15 call times to the front.
    called = rng.permuted(np.tile(np.arange(1, 76, dtype=np.uint8), (games, 1)), axis=1)
    times = np.repeat(called.reshape(games, 1, 5, 15), cards, axis=1).reshape(-1, 15)
    flat, starts = times.reshape(-1), np.arange(len(times)) * 15
    cells = np.empty((5, len(times)), np.uint8)
    for row in range(5):
        picks = starts + rng.integers(row, 15, len(times), dtype=np.uint8)
        cells[row] = flat[picks]
        flat[picks] = times[:, row]
    grid = np.ascontiguousarray(cells.reshape(5, games, cards, 5).transpose(0, 3, 1, 2))
    grid[2, 2] = 0
    span = np.arange(5)
    diagonals = np.minimum(grid[span, span].max(axis=0), grid[span, 4 - span].max(axis=0))
    return np.minimum(np.minimum(grid.max(axis=0), grid.max(axis=1)).min(axis=0), diagonals)


def play_75_ball_lines(rng, *, games, cards):
    """The call of each card's first line, by game and card. Every game deals fresh cards."""
    step = max(_CARDS_AT_ONCE // cards, 1)
    return np.concatenate([_batch(rng, min(step, games - n), cards) for n in range(0, games, step)])
