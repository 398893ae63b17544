"""The same question with one thing changed: the turn, or the copies of a card."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pycalc.decks.conditions import split_kinds
from pycalc.decks.engine import TooHardError
from pycalc.decks.question import BASICS, OTHER, OTHERS, Question
from pycalc.decks.solver import Solver
from pycalc.decks.want import Term, rewrite, terms
from pycalc.errors import InputError, check_range, quote
from pycalc.jobs import Job, Progress

MAX_SWEEP = 60
# Each table stops at this much work, about ten seconds in a browser. Steps, unlike seconds, make
# a link give the same table everywhere.
TABLE_STEPS = 4_000_000
_MOST_TURNS = 30
_WIDEST = 105  # counts that a sweep tries unasked: all those of any usual deck


class TurnRow(NamedTuple):
    """The chance by a turn, going first and second; None where the question cannot be asked."""

    turn: int
    first: Fraction | None
    second: Fraction | None


class ChangeRow(NamedTuple):
    """Cards that count alike, and the chance with one of them fewer or more."""

    piles: list[str]
    copies: int
    fewer: Fraction | None
    more: Fraction | None


class Sweep(NamedTuple):
    """The chance by copies of a name, varying `piles`, and the fewest that reach the target."""

    name: str
    piles: list[str]
    now: int
    chances: dict[int, Fraction]
    fewest: int | None

    @property
    def fewer_untried(self) -> bool:
        """Whether a count below those tried might reach the target too."""
        return bool(self.fewest) and self.fewest == min(self.chances)


class Adviser:
    """Works out the tables around one question."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._solver = Solver()
        self.cut_short = False  # whether any entry was left out for being too much work

    def _try(self, question: Question | None, label: str, done: float) -> Job[Fraction | None]:
        if question is None:
            return None
        yield Progress(label, done)
        try:
            if self._solver.steps > TABLE_STEPS:
                raise TooHardError
            question.check_deadlines()
            return self._solver.solve(question).chance
        except InputError as error:
            self.cut_short |= isinstance(error, TooHardError)
            return None

    def by_turn(self) -> Job[list[TurnRow]]:
        """Row t is the same question with the turn at t, and later deadlines brought forward."""
        question, self._solver = self._question, Solver()
        latest = max(question.turn, *map(question.deadline, terms(question.want)))
        last = max(latest + 3, 6)
        stride = -(-last // _MOST_TURNS)
        turns = sorted({*range(0, last + 1, stride), question.turn, latest})
        rows = []
        for turn in turns:

            def cap(term: Term, turn: int = turn) -> Term:
                return term if term.by is None else replace(term, by=min(term.by, turn))

            asked = replace(question, turn=turn, want=rewrite(question.want, cap))
            chances = []
            for going in ("first", "second"):
                step = self._try(replace(asked, going=going), "Trying each turn", turn / last)
                chances.append((yield from step))
            if chances != [None, None]:
                rows.append(TurnRow(turn, *chances))
        return rows

    def _kinds(self) -> list[list[str]]:
        piles, members = self._question.piles, self._question.members
        named = [pile for pile in piles if pile not in OTHERS]
        asked = frozenset[str]().union(*(members[name] for name in members if name != BASICS))
        kinds = split_kinds(members.values(), (pile for pile in named if pile in asked))
        return [[pile for pile in named if pile in kind] for kind in kinds]

    def _changed(self, kind: list[str], change: int) -> Question | None:
        """The deck with copies added in place of other cards, or taken out for them."""
        question = self._question
        piles = dict(question.piles)
        piles[OTHER] -= change
        for pile in kind:
            seen = (
                n - sum(piles[p] for p in s - {pile}) for s, n in question.seen.items() if pile in s
            )
            step = max(change, max(0, next(seen, 0)) - piles[pile])
            piles[pile] += step
            change -= step
        changed = replace(question, piles=piles)
        if (
            change
            or piles[OTHER] < 0
            or any(changed.copies(s) < n for s, n in changed.seen.items())
        ):
            return None
        return changed

    def changes(self) -> Job[list[ChangeRow]]:
        """The effect of one copy fewer, and one more, of each card that the question names."""
        kinds, self._solver = self._kinds(), Solver()
        rows = []
        for place, kind in enumerate(kinds):
            chances = []
            for change in (-1, 1):
                step = self._try(
                    self._changed(kind, change), "Trying each card", place / len(kinds)
                )
                chances.append((yield from step))
            rows.append(ChangeRow(kind, self._question.copies(frozenset(kind)), *chances))
        return rows

    def plan_sweep(self, name: str | None, span: range | None) -> tuple[str, list[str]]:
        """The name to vary, and those of its piles that count for the fewest other terms."""
        members = {k: v for k, v in self._question.members.items() if k != BASICS}
        name = name or next(iter(members))
        if name not in members:
            fix = f"Choose one of: {', '.join(members)}."
            raise InputError("sweep", f"names {quote(name)}, which the want does not use. {fix}")
        if span:
            check_range("sweep_range", span[-1], 0, self._question.deck_size)
            if len(span) > MAX_SWEEP:
                raise InputError("sweep_range", f"may cover {MAX_SWEEP} counts. Narrow it.")
        kinds = [kind for kind in self._kinds() if kind[0] in members[name]]
        return name, min(kinds, key=lambda k: sum(k[0] in m for m in members.values()), default=[])

    def sweep(self, name: str, kind: list[str], span: range | None, target: Fraction) -> Job[Sweep]:
        """The chance over a range of copies. With no `span`, it widens to find the target."""
        now, self._solver = self._question.copies(self._question.members[name]), Solver()
        chances: dict[int, Fraction] = {}

        def add(copies: int, done: float) -> Job[bool]:
            chance = yield from self._try(self._changed(kind, copies - now), "Varying copies", done)
            if chance is not None:
                chances[copies] = chance
            return chance is not None

        counts = span or range(max(now - 4, 0), now + 5)
        for place, copies in enumerate(counts):
            yield from add(copies, place / len(counts))
        while not span and 1 < len(chances) < _WIDEST:
            low, high = min(chances), max(chances)
            rising = chances[high] > chances.get(high - 1, 1) or not any(chances.values())
            falling = chances[low] > chances.get(low + 1, 1)
            short = max(chances.values()) < target
            if chances[low] >= target or (short and falling):
                further = low - 1
            elif short and rising:
                further = high + 1
            else:
                break
            if not (yield from add(further, 1)):
                break
        chances = dict(sorted(chances.items()))
        fewest = next((copies for copies, chance in chances.items() if chance >= target), None)
        return Sweep(name, kind, now, chances, fewest)
