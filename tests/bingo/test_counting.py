from collections import Counter
from itertools import combinations, product
from math import comb, prod, sqrt
from random import Random

import pytest

import pycalc
from pycalc.bingo.maths import tickets
from pycalc.bingo.maths.counting import count_custom


def test_custom_cards_match_writing_every_card():
    for columns, choices in product(range(1, 4), range(1, 5)):
        for numbers in range(choices + 1):
            column = [c for c in product(range(choices), repeat=numbers) if len(set(c)) == numbers]
            cards = list(product(column, repeat=columns))
            sets = {tuple(map(frozenset, card)) for card in cards}
            counted = count_custom(columns=columns, per_column=numbers, choices=choices)
            assert counted == (len(cards), len(sets))


def test_total_possible_cards_takes_its_published_keywords():
    cards = pycalc.total_possible_cards(
        columns=5, numbers_per_column=2, possibilities_per_column=12
    )
    assert cards == 40_074_642_432


@pytest.fixture(scope="module")
def layouts():
    """Every layout of three rows, counted by how many numbers it puts in each column."""
    rows = [sum(4**column for column in row) for row in combinations(range(9), 5)]
    packed = Counter(a + b + c for a, b, c in product(rows, repeat=3))
    sizes = {tuple(key // 4**column % 4 for column in range(9)): n for key, n in packed.items()}
    return {columns: n for columns, n in sizes.items() if all(columns)}


def fillings(sizes):
    return prod(map(comb, (9, 10, 10, 10, 10, 10, 10, 10, 11), sizes))


def test_90_ball_tickets_match_listing_every_layout(layouts):
    cards = sum(n * fillings(sizes) for sizes, n in layouts.items())
    assert pycalc.bingo_cards(game=90) == (cards, sum(map(fillings, layouts)))


def test_dealt_tickets_are_valid_and_equally_likely(layouts):
    number = 20_000
    holders = [[f"{row:0{number}b}" for row in ball] for ball in tickets.deal(number, Random(1))]
    columns = [min(ball // 10, 8) for ball in range(1, 91)]
    for ticket in range(200):
        cells = [
            (columns[b], row)
            for b in range(90)
            for row in range(3)
            if holders[b][row][ticket] == "1"
        ]
        assert cells == sorted(set(cells))  # one number a cell, rising down each column
        assert Counter(row for _, row in cells) == {0: 5, 1: 5, 2: 5}
        assert {column for column, _ in cells} == set(range(9))
    weights = {sizes: n * fillings(sizes) for sizes, n in layouts.items()}
    for ball, column in enumerate(columns):
        mean = sum(weight * sizes[column] for sizes, weight in weights.items()) / sum(
            weights.values()
        )
        expected = number * mean / columns.count(column)
        assert abs(sum(row.count("1") for row in holders[ball]) - expected) < 4 * sqrt(expected)
