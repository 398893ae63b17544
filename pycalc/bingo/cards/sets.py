"""Numbered cards. A game and a set's name give the same cards for ever."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count as counting
from math import comb
from typing import NamedTuple, TypeAlias

from pycalc.arguments import as_whole
from pycalc.bingo.cards.word_list import read_words
from pycalc.bingo.maths import strips, tickets
from pycalc.bingo.maths.games import BINGO_GAMES, MAX_SET_SIZE, NINETY, Game, find_game
from pycalc.bingo.maths.words import MAX_WORDS, word_card
from pycalc.errors import InputError, check_choice, check_range, check_text, quote
from pycalc.jobs import Job, Progress, run_to_end
from pycalc.probability.seeded_random import SeededRandom, pick

MAX_SET_NAME = 20
FREE = "FREE"
PRINTED_GAMES = {name: game.title for name, game in BINGO_GAMES.items() if name != "loteria"}
PRINTED_GAMES["words"] = "Words"

Call: TypeAlias = int | str  # a ball, or a word


@dataclass(frozen=True)
class BingoCard:
    """A card as it is printed. A cell is a number, a word, "FREE", or None for a blank."""

    number: int
    rows: tuple[tuple[Call | None, ...], ...]

    @property
    def _cells(self) -> list[Call]:
        """The cells row by row, without the blanks. Patterns number the cells in this order."""
        return [cell for row in self.rows for cell in row if cell is not None]


class CardSet(NamedTuple):
    """A set of cards, of any length."""

    game: Game
    name: str
    words: tuple[str, ...] = ()

    @property
    def calls(self) -> tuple[Call, ...]:
        """Everything that can be called."""
        return self.words or tuple(range(1, self.game.balls + 1))

    @property
    def noun(self) -> str:
        """What this game calls a card."""
        return self.game.noun

    @property
    def has_letters(self) -> bool:
        """Whether its columns are headed B, I, N, G and O."""
        return not self.words and self.game.balls == 75

    def announce(self, call: Call) -> str:
        """A call as it is said, which in 75-ball is with its letter."""
        return f"{'BINGO'[(int(call) - 1) // 15]} {call}" if self.has_letters else str(call)

    def cells(self, card: BingoCard) -> list[Call | None]:
        """The call that marks each cell of the card, with None for the free centre."""
        cells = enumerate(card._cells)
        return [None if self.game.free_cell >> place & 1 else cell for place, cell in cells]

    def deal(self, count: int) -> Job[tuple[BingoCard, ...]]:
        """The first cards of the set."""
        dealt, later_cards = _cached_cards(self)
        while len(dealt) < count:
            dealt.append(next(later_cards))
            if len(dealt) % 50 == 0:
                yield Progress("Dealing cards", len(dealt) / count)
        return tuple(dealt[:count])


def _random_for(card_set: CardSet, number: int) -> SeededRandom:
    game = card_set.game
    return SeededRandom(
        "pycalc cards 1", game.rows, game.balls, int(game.free), card_set.name, number
    )


def _cards(card_set: CardSet) -> Iterator[BingoCard]:
    """Deal a set's cards. If a new card has the same numbers as an earlier one, deal another.

    A short list of words soon runs out of choices: with 24 words, every card has them all. From
    then on, a new card only needs to have its words in a different order.
    """
    game, calls, middle = (
        card_set.game,
        card_set.calls,
        card_set.game.rows * card_set.game.columns // 2,
    )
    choices, taken = comb(game.balls, game.numbers), set[object]()
    for number in counting(1):
        below = _random_for(card_set, number).below
        while True:
            if game.ranges:
                size = game.ranges[0]
                starts = range(0, game.balls, size)
                columns = [pick(calls[n : n + size], game.rows, below) for n in starts]
                cells = [cell for row in zip(*columns, strict=True) for cell in row]
                if game.free:
                    del cells[middle]
            else:
                cells = pick(calls, game.numbers, below)
            if (frozenset(cells) if number <= choices else tuple(cells)) not in taken:
                break
        taken |= {frozenset(cells), tuple(cells)} if choices < MAX_SET_SIZE else {frozenset(cells)}
        if game.free:
            cells.insert(middle, FREE)
        starts = range(0, len(cells), game.columns)
        yield BingoCard(number, tuple(tuple(cells[n : n + game.columns]) for n in starts))


def _tickets(card_set: CardSet) -> Iterator[BingoCard]:
    """Deal 90-ball strips. If a ticket repeats an earlier one's numbers, deal its strip again."""
    taken = set[frozenset[Call]]()
    for first in counting(1, strips.STRIP):
        below = _random_for(card_set, first).below
        while True:
            places = strips.deal_numbers(strips.deal_shape(below), below)
            balls = {place: ball for ball, place in enumerate(places, 1)}
            strip = [
                BingoCard(
                    first + ticket,
                    tuple(
                        tuple(
                            balls.get((ticket, row, column))
                            for column in range(len(tickets.RANGES))
                        )
                        for row in range(tickets.ROWS)
                    ),
                )
                for ticket in range(strips.STRIP)
            ]
            numbers = {frozenset(ticket._cells) for ticket in strip}
            if taken.isdisjoint(numbers):
                break
        taken |= numbers
        yield from strip


@lru_cache(maxsize=2)
def _cached_cards(card_set: CardSet) -> tuple[list[BingoCard], Iterator[BingoCard]]:
    """The cards of a set that have been dealt so far, and an iterator that deals the rest."""
    return [], (_tickets if card_set.game == NINETY else _cards)(card_set)


def open_card_set(
    game: int | str, name: str | int, free: bool | None, words: str | Iterable[str | int], size: int
) -> CardSet:
    """Check the arguments that describe a set of cards, and give that set."""
    game = check_choice("game", game, PRINTED_GAMES)
    if (number := as_whole(name)) is not None:
        name = str(number)
    name = unicodedata.normalize("NFKC", check_text("set", name)).strip()
    if not name.isalnum() or len(name) > MAX_SET_NAME:
        fix = f"must be 1 to {MAX_SET_NAME} letters and digits, like MAY24"
        raise InputError("set", f"{fix}, not {quote(name)}.")
    listed = read_words(words, "words").words
    if game != "words":
        if listed:
            raise InputError("words", 'are only for the game "words". Leave them out.')
        return CardSet(find_game(game, free=free), name.upper())
    card = word_card(words=MAX_WORDS, size=size, free=free)
    check_enough(listed, card, "words")
    return CardSet(card._replace(balls=len(listed)), name.upper(), listed)


def check_enough(words: tuple[str, ...], card: Game, field: str) -> None:
    """Refuse a list that cannot fill a card."""
    if len(words) < card.numbers:
        fix = f"Add {card.numbers - len(words)} more, or choose a smaller card."
        if any("," in word for word in words):
            fix += " A comma parts words only if they are all on one line."
        need = f"must be at least {card.numbers} different ones for a {card.title} card"
        raise InputError(field, f"{need}, not {len(words)}. {fix}")


def bingo_print(
    *,
    game: int | str = 75,
    set: str | int,  # noqa: A002 - the page's field has this name
    count: int,
    free: bool | None = None,
    words: str | Iterable[str | int] = "",
    size: int = 5,
) -> tuple[BingoCard, ...]:
    """Cards 1 to `count` of a set, all different. The same `set` always gives the same cards.

    `game` is 30, 50, 75, 80, 90 or "words". In 90-ball, tickets 1 to 6 are the first strip.

    `words` fill cards of `size` by `size`. Give a list, in which each item is one word or phrase
    even if it has a comma, or text with a word on each line or between commas.

    >>> first, second = bingo_print(game=30, set="May24", count=2)
    >>> second.number, len(second.rows)
    (2, 3)
    >>> words = ["Well, well", "Oh", "Ah", "Hmm", "Right", "So", "Like", "Anyway"]
    >>> (card,) = bingo_print(game="words", set="May24", count=1, words=words, size=3)
    >>> any("Well, well" in row for row in card.rows)
    True
    """
    card_set = open_card_set(game, set, free, words, size)
    return run_to_end(card_set.deal(check_range("count", count, 1, MAX_SET_SIZE)))
