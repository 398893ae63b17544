"""One card's chance of a win, for every way that the calls can split among the columns.

Cards in a room hear the same calls, so they are not independent. But once it is known how many
balls of each column are out, they are. Such a list of counts is a *split*, and has an index with
one digit for each column. 75-ball has 16^5 splits, but many differ only by a swap of columns that
leaves the pattern the same. Those have the same chances, so we work out only one of them.

**One card, one split.** A column has B balls, of which n are out, and c cells in use. The chance
that a given k of those cells are marked and the rest are not is

    perm(n, k) x perm(B - n, c - k) / perm(B, c)

since the k cells take their numbers from the balls that are out, and the others from those that
are not. Columns are filled independently, so these chances multiply. `count_winning_marks` gives
the winning ways for each (k1, ..., k5), and one card's chance of a win is the sum of those ways
times the five chances. We do that sum one column at a time, which shares most of it between splits.

**The room.** If q is one card's chance of no win in a split, N cards have none with chance q^N.
Weigh each split by its chance, C(B1, n1) x ... x C(B5, n5) / C(all balls, calls), and add.

**Ties and my chance** need two splits that are one ball apart. `_next_level` and `_next_leads`
derive them.
"""

from array import array
from collections.abc import Iterator, Sequence
from itertools import chain, permutations, product
from math import comb, expm1, log1p, perm, prod
from operator import add, mul
from typing import NamedTuple, TypeAlias

from pycalc.bingo.maths.one_card import cells_used, count_winning_marks
from pycalc.bingo.maths.patterns import Pattern
from pycalc.jobs import Job, Progress

_NO_CHANCE = 1e-14  # A chance of no win below this is rounding error.
_COLUMNS = 5
_MOST_CELLS = 5  # in the last column
_COUNTING = "Counting the ways to win"

_Wins: TypeAlias = dict[tuple[int, ...], int]  # the winning ways, by the marks in each column


class Level(NamedTuple):
    """The splits of one number of calls in which a card may not yet have won."""

    splits: "array[int]"
    weights: "array[float]"  # the chance of this split, plus those of the splits that are its swaps
    logs: "array[float]"  # log of one card's chance of no win
    ties: tuple["array[float]", ...]  # weight x (won on the last ball / not won)^k, for k = 1, 2, 3
    settled: float  # the chance of a split in which every card has won


def _strides(sizes: Sequence[int]) -> list[int]:
    """What each digit of an index is worth, where digit i runs from 0 to `sizes[i]`."""
    return [prod(size + 1 for size in sizes[place + 1 :]) for place in range(len(sizes))]


def _digits(sizes: Sequence[int]) -> list[tuple[int, ...]]:
    """The digits of every index, in order."""
    return list(product(*(range(size + 1) for size in sizes)))


def _columns(pattern: Pattern) -> list[tuple[int, list[int]]]:
    """The balls and the cells in use of five columns, some of which may be empty.

    Columns with no cell in use act as one. So does a whole card on which any ball can go anywhere.
    """
    game, used = pattern.game, cells_used(pattern.sets)
    if game.ranges:
        every = [
            (balls, [cell for cell in used if cell % game.columns == column])
            for column, balls in enumerate(game.ranges)
        ]
        columns = [(balls, cells) for balls, cells in every if cells]
        if idle := sum(balls for balls, cells in every if not cells):
            columns.append((idle, []))
    else:
        columns = [(game.balls, used), (0, [])]  # It has too many cells to be the last.
    return [(0, [])] * (_COLUMNS - len(columns)) + columns


def mark_chances(balls: int, cells: int) -> list[list[float]]:
    """By balls called and then by k: the chance that a given k cells, and no others, are marked."""
    orders = perm(balls, cells)
    return [
        [perm(called, k) * perm(balls - called, cells - k) / orders for k in range(cells + 1)]
        for called in range(balls + 1)
    ]


def _weigh_first_column(table: list[float], chances: list[list[float]]) -> Job[list[float]]:
    """Turn the first digit of a table's index from marks to balls called, and move it last."""
    size = len(table) // len(chances[0])
    parts = [table[start : start + size] for start in range(0, len(table), size)]
    result = [0.0] * (size * len(chances))
    for called, row in enumerate(chances):
        total = [0.0] * size
        for chance, part in zip(row, parts, strict=True):
            if chance:
                total = [old + chance * new for old, new in zip(total, part, strict=True)]
        result[called :: len(chances)] = total
        yield Progress(_COUNTING, 0)
    return result


def prepare_splits(pattern: Pattern) -> Job["Splits"]:
    """Count the winning ways, and weigh them by the chances of every column but the last."""
    yield Progress(_COUNTING, 0)
    columns = _columns(pattern)
    balls, cells = [size for size, _ in columns], [len(used) for _, used in columns]
    scores = {c: s for (_, used), s in zip(columns, _strides(cells), strict=True) for c in used}
    counts = count_winning_marks(pattern.sets, scores)
    wins = {marks: counts[score] for score, marks in enumerate(_digits(cells))}
    table = [float(count) for count in wins.values()]
    for chances in map(mark_chances, balls[:-1], cells):
        table = yield from _weigh_first_column(table, chances)
    return Splits(balls, cells, wins, table)


class Splits:
    """The levels of one pattern, worked out in order of calls and only as far as asked."""

    def __init__(self, balls: list[int], cells: list[int], wins: _Wins, table: list[float]) -> None:
        self._balls = balls
        self._strides = [
            step if size else 0 for step, size in zip(_strides(balls), balls, strict=True)
        ]
        # A *head* is a split without its last column, and `_weighed[head][k]` is the winning
        # ways with k marks in the last column, already weighed by the chances of the other four.
        # Both it and the last column's own chances are filled out with zeros, to k = 5.
        self._heads = [*product(*([*map(float, range(size + 1))] for size in balls[:-1]))]
        heads, zeros = len(self._heads), [0.0] * (_MOST_CELLS - cells[-1])
        by_marks = [
            array("d", table[start : start + heads]) for start in range(0, len(table), heads)
        ]
        self._weighed = [*zip(*by_marks, *([zero] * heads for zero in zeros), strict=True)]
        self._last_column = [row + zeros for row in mark_chances(balls[-1], cells[-1])]
        self._head_calls = [int(sum(called)) for called in self._heads]
        self._heads_by_calls: dict[int, list[int]] = {}
        for head, calls in enumerate(self._head_calls):
            self._heads_by_calls.setdefault(calls, []).append(head)
        self._head_ways = [1.0]
        for size in balls[:-1]:
            row = [comb(size, called) for called in range(size + 1)]
            self._head_ways = [ways * more for ways in self._head_ways for more in row]

        self._find_swaps(wins, list(zip(balls, cells, strict=True)))
        size = prod(size + 1 for size in balls) + max(self._strides)
        self._won = array("d", [-1.0]) * size  # by index; below 0 until worked out
        self._levels: list[Level] = []
        self._leads: dict[int, dict[int, array[float]]] = {}

    def _find_swaps(self, wins: _Wins, shapes: list[tuple[int, int]]) -> None:
        """Find the reorderings of the columns that leave the counts of winning ways unchanged.

        For each one we need the index that it turns a split into. A table of every split would be
        too big, so we keep one table for the first columns and one for the rest, and add the two.
        """
        swaps = {
            tuple(self._strides[order.index(column)] for column in range(len(shapes)))
            for order in permutations(range(len(shapes)))
            if [shapes[column] for column in order] == shapes
            and all(wins[tuple([marks[c] for c in order])] == n for marks, n in wins.items() if n)
        }
        half = (len(shapes) + 1) // 2

        def moved(part: slice) -> list[list[int]]:
            # A swap gives each digit another stride, and an index is the sum of its two halves.
            every_half = _digits(self._balls[part])
            return [[sum(map(mul, called, swap[part])) for swap in swaps] for called in every_half]

        self._upper, self._lower = moved(slice(half)), moved(slice(half, None))

    def level(self, calls: int) -> Level:
        """The splits of this many calls."""
        while len(self._levels) <= calls:
            self._levels.append(self._next_level(len(self._levels)))
        return self._levels[calls]

    # The loops below run a million times, so they are written for Python in a browser. There a
    # call costs as much as ten sums, so the columns are written out and not looped over. A float
    # multiplies fastest by another float, so the counts of balls are floats. A step off the table
    # is always multiplied by 0 balls.

    def _new_splits(self, calls: int) -> Iterator[tuple[int, int, int, float, float]]:
        """One split of each class: its index, head, last count, chance of a win, and weight."""
        won, weighed, ways, head_calls = self._won, self._weighed, self._head_ways, self._head_calls
        upper, lower, last_column = self._upper, self._lower, self._last_column
        base, lows, symmetric = len(last_column), len(lower), len(lower[0]) > 1
        scales = [comb(base - 1, last) / comb(sum(self._balls), calls) for last in range(base)]
        heads = (self._heads_by_calls.get(calls - last, ()) for last in range(base))
        for head in sorted(chain(*heads)):  # Reading memory in order is much faster.
            last = calls - head_calls[head]
            split = head * base + last
            if symmetric and won[split] >= 0.0:  # It is a swap of one that has been given already.
                continue
            c0, c1, c2, c3, c4, c5 = last_column[last]
            w0, w1, w2, w3, w4, w5 = weighed[head]
            won[split] = chance = c0 * w0 + c1 * w1 + c2 * w2 + c3 * w3 + c4 * w4 + c5 * w5
            weight = ways[head] * scales[last]
            if symmetric:
                alike = set(map(add, upper[split // lows], lower[split % lows]))
                weight *= len(alike)
                for other in alike:
                    won[other] = chance
            yield split, head, last, chance, weight

    def _next_level(self, calls: int) -> Level:
        """Weigh the splits of this many calls, and the ties that can end a game on the last.

        Each ball that is out is equally likely to have been the last, so column i had it with
        chance n_i / calls. One card won on just that ball with chance

            gain_i = won[this split] - won[the split with one ball fewer in column i]

        and has not won at all with chance q. So exactly k of N cards are the first winners, on
        this call, with chance C(N, k) x gain_i^k x q^(N - k) = C(N, k) x (gain_i / q)^k x q^N.
        N is left to the caller, which lets one table serve a room of any size. What is kept is

            ties[k] = weight x sum over i of (n_i / calls) x (gain_i / q)^k
        """
        won, (stride1, stride2, stride3, stride4, stride5) = self._won, self._strides
        heads, each_ball, settled = self._heads, 1 / (calls or 1), 0.0
        splits: list[int] = []
        weights, logs, ones, twos, threes = (list[float]() for _ in range(5))
        lasts = [*map(float, range(len(self._last_column)))]
        for split, head, last, chance, weight in self._new_splits(calls):
            missed = 1.0 - chance
            if missed < _NO_CHANCE:
                settled += weight
                continue
            gain1 = chance - won[split - stride1]
            gain2 = chance - won[split - stride2]
            gain3 = chance - won[split - stride3]
            gain4 = chance - won[split - stride4]
            gain5 = chance - won[split - stride5]
            # The terms n_i x gain_i^k, multiplied by gain_i once more for each k.
            n1, n2, n3, n4 = heads[head]
            n5 = lasts[last]
            over_q = 1.0 / missed
            share = weight * each_ball * over_q
            t1, t2, t3, t4, t5 = n1 * gain1, n2 * gain2, n3 * gain3, n4 * gain4, n5 * gain5
            ones.append(share * (t1 + t2 + t3 + t4 + t5))
            share *= over_q
            t1, t2, t3, t4, t5 = t1 * gain1, t2 * gain2, t3 * gain3, t4 * gain4, t5 * gain5
            twos.append(share * (t1 + t2 + t3 + t4 + t5))
            cubes = t1 * gain1 + t2 * gain2 + t3 * gain3 + t4 * gain4 + t5 * gain5
            threes.append(share * over_q * cubes)
            splits.append(split)
            weights.append(weight)
            logs.append(log1p(-chance))
        ties = array("d", ones), array("d", twos), array("d", threes)
        return Level(array("i", splits), array("d", weights), array("d", logs), ties, settled)

    def _next_leads(self, calls: int, cards: int) -> "array[float]":
        """Look one ball ahead from each split, for a group of cards of which none has won.

        The next ball is from column i with chance (B_i - n_i) / (balls left). It completes one
        card that has not yet won with chance

            step_i = (won[the split with one more ball in column i] - won[this split]) / q

        and so completes at least one of m such cards with chance 1 - (1 - step_i)^m.
        """
        self.level(calls + 1)
        level, won, heads, base = self.level(calls), self._won, self._heads, len(self._last_column)
        stride1, stride2, stride3, stride4, stride5 = self._strides
        b1, b2, b3, b4, b5 = map(float, self._balls)
        each_ball = 1 / (sum(self._balls) - calls)
        lasts_left = [b5 - last for last in range(base)]

        def any_of_them(step: float) -> float:
            return -expm1(cards * log1p(-step)) if 0.0 < step < 1.0 else float(step >= 1.0)

        leads = []
        for split, weight in zip(level.splits, level.weights, strict=True):
            n1, n2, n3, n4 = heads[split // base]
            chance = won[split]
            over_q = 1.0 / (1.0 - chance)
            step1 = (won[split + stride1] - chance) * over_q
            step2 = (won[split + stride2] - chance) * over_q
            step3 = (won[split + stride3] - chance) * over_q
            step4 = (won[split + stride4] - chance) * over_q
            step5 = (won[split + stride5] - chance) * over_q
            if cards > 1:
                step1, step2, step3 = any_of_them(step1), any_of_them(step2), any_of_them(step3)
                step4, step5 = any_of_them(step4), any_of_them(step5)
            total = (b1 - n1) * step1 + (b2 - n2) * step2 + (b3 - n3) * step3
            total += (b4 - n4) * step4 + lasts_left[split % base] * step5
            leads.append(weight * total * each_ball)
        return array("d", leads)

    def leads(self, calls: int, cards: int) -> "array[float]":
        """For each split: its weight x the chance that the next ball brings one of `cards` a win.

        That is given that none of them has won yet.
        """
        if cards not in self._leads:  # Keep the results for 1 card and for the latest count.
            self._leads = {1: self._leads.get(1, {}), cards: {}}
        known = self._leads[cards]
        if calls not in known:
            known[calls] = self._next_leads(calls, cards)
        return known[calls]
