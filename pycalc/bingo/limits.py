"""The largest inputs, for the manual's table of limits."""

from pycalc.bingo.cards import word_list
from pycalc.bingo.maths import (
    counting,
    games,
    hits,
    night,
    patterns,
    programme,
    room,
    simulation,
    words,
)

LIMITS = {
    "Balls, for hits on a card and for numbers to go": hits.MAX_BALLS,
    "Columns on a custom card": counting.MAX_COLUMNS,
    "Cells in a column": counting.MAX_PER_COLUMN,
    "Balls for a column": counting.MAX_CHOICES,
    "Alternatives in a pattern": patterns.MAX_ALTERNATIVES,
    "Cards in a room": room.MAX_CARDS,
    "Tickets in a 90-ball room": simulation.MAX_TICKETS,
    "Tickets in a room of strips": simulation.MAX_STRIP_TICKETS,
    "Cards in a night or a printed set": games.MAX_SET_SIZE,
    "Stages in a night": programme.MAX_STAGES,
    "Ways to win a stage, over all its cards": night.MAX_WAYS,
    "Characters in a word or phrase": word_list.MAX_PHRASE,
    "Words in word bingo": words.MAX_WORDS,
    "Players in word bingo": words.MAX_PLAYERS,
    "Prizes in word bingo": words.MAX_PRIZES,
}
