"""The manual's table of limits, taken from the code that enforces them."""

from collections.abc import Iterator

from pycalc.basics import hypergeometric
from pycalc.bingo.cards import word_list
from pycalc.bingo.maths import night, patterns, programme, simulation
from pycalc.decks import piles
from pycalc.decks.engine import advice, budget, effects, playing, syntax
from pycalc.decks.engine.mana import costs, spells
from pycalc.decks.lists import model
from pycalc.decks.odds import compare as deck_compare
from pycalc.framework import registry
from pycalc.framework.fields import Whole
from pycalc.probability import draws


def _high(name: str, field: str) -> int:
    fields = registry.load(name).fields
    return next(one.high for one in fields if one.name == field and isinstance(one, Whole))


def limits(_: str) -> Iterator[str]:
    """The table, as Markdown."""
    most = {
        "Balls, for hits on a card and for numbers to go": _high("bingo-hits", "balls"),
        "Cards in a deck, for drawing a card by a turn": _high("draw-by-turn", "deck"),
        "Hypergeometric population": _high("hypergeometric", "population"),
        "Hypergeometric draws, if the successes are as many": draws.MAX_SMALLER_SIDE,
        "Draws for which the binomial is given too": hypergeometric.MAX_BINOMIAL_DRAWS,
        "Columns on a custom card": _high("bingo-cards", "columns"),
        "Cells in a column": _high("bingo-cards", "per-column"),
        "Balls for a column": _high("bingo-cards", "choices"),
        "Alternatives in a pattern": patterns.MAX_ALTERNATIVES,
        "Cards in a room": _high("bingo-room", "cards"),
        "Tickets in a 90-ball room": simulation.MAX_TICKETS,
        "Tickets in a room of strips": simulation.MAX_STRIP_TICKETS,
        "Cards in a night or a printed set": _high("bingo-print", "count"),
        "Stages in a night": programme.MAX_STAGES,
        "Ways to win a stage, over all its cards": night.MAX_WAYS,
        "Characters in a word or phrase": word_list.MAX_PHRASE,
        "Words in word bingo": _high("word-bingo", "words"),
        "Players in word bingo": _high("word-bingo", "players"),
        "Prizes in word bingo": _high("word-bingo", "prizes"),
        "Cards in a deck, for deck odds": piles.MAX_DECK,
        "Lines in a deck list": model.MAX_LINES,
        "Characters in a deck list": model.MAX_CHARACTERS,
        "Groups": piles.MAX_GROUPS,
        "Other questions about a deck": deck_compare.MAX_QUESTIONS,
        "Terms in a want": syntax.MAX_TERMS,
        "Depth of brackets and `not`": syntax.MAX_NESTING,
        "States while counting a want": budget.MAX_STATES,
        "Steps while counting a want": budget.MAX_STEPS,
        "Counts in a sweep of copies": advice.MAX_SWEEP,
        "Effects": effects.MAX_EFFECTS,
        "Effects that can be played in a turn": playing.MAX_PLAYS,
        "Cards in a deck, for a mana base": _high("mana-base", "deck"),
        "Different spells in a mana base": spells.MAX_SPELLS,
        "Mana in a cost": costs.MAX_MANA,
    }
    yield "| What | At most |\n| --- | --- |"
    yield from (f"| {what} | {number:,} |" for what, number in most.items())
