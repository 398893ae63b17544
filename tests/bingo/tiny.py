"""Games small enough to play out in full. Nothing here shares logic with the package."""

from collections import Counter
from itertools import chain, combinations, permutations, product


def every_card(game):
    """Each card, as a map from a cell's number to its ball."""
    cells = [n for n in range(game.rows * game.columns) if not game.free_cell >> n & 1]
    if not game.ranges:
        return [
            dict(zip(cells, balls, strict=True))
            for balls in permutations(range(game.balls), len(cells))
        ]
    columns, start = [], 0
    for column, size in enumerate(game.ranges):
        own = [cell for cell in cells if cell % game.columns == column]
        fills = permutations(range(start, start + size), len(own))
        columns.append([list(zip(own, balls, strict=True)) for balls in fills])
        start += size
    return [dict(chain(*chosen)) for chosen in product(*columns)]


def ways_to_win(card, sets):
    return [{ball for cell, ball in card.items() if cells >> cell & 1} for cells in sets]


def winning_call(ways, order):
    return min(max(map(order.index, balls)) for balls in ways) + 1


def every_room(game, sets, players):
    """How often each list of the players' winning calls arises, over all orders and cards."""
    cards = [ways_to_win(card, sets) for card in every_card(game)]
    orders = Counter(
        tuple(sorted(Counter(winning_call(ways, order) for ways in cards).items()))
        for order in permutations(range(game.balls))
    )
    rooms = Counter()
    for calls, repeats in orders.items():
        for room in product(calls, repeat=players):
            ways = repeats
            for _, alike in room:
                ways *= alike
            rooms[tuple(call for call, _ in room)] += ways
    return rooms


def share(rooms, score):
    return sum(ways * score(room) for room, ways in rooms.items()) / rooms.total()


def winning_draws(game, sets, calls):
    """Of all draws of this many calls, those that win on one card, and their total."""
    cells = [n for n in range(game.rows * game.columns) if not game.free_cell >> n & 1]
    ways = ways_to_win({cell: ball for ball, cell in enumerate(cells)}, sets)
    draws = [set(draw) for draw in combinations(range(game.balls), calls)]
    return sum(any(balls <= draw for balls in ways) for draw in draws), len(draws)
