"""The form of the planner of word bingo."""

from dataclasses import dataclass
from typing import Annotated

from pycalc.bingo.cards.word_list import MAX_WORDS_TEXT
from pycalc.bingo.maths import words as maths
from pycalc.bingo.shared.patterns import PATTERN
from pycalc.framework.fields import MORE, Choice, Document, Switch
from pycalc.framework.number_fields import Whole


@dataclass(frozen=True)
class WordBingoInputs:
    """Each field's checked value."""

    word_list: Annotated[
        str, Document("Your words, to print and call", longest=MAX_WORDS_TEXT, inline=True)
    ]
    words: Annotated[
        int, Whole("Number of words", "30", low=1, high=maths.MAX_WORDS, when={"word-list": ("",)})
    ]
    players: Annotated[int, Whole("Players", "25", low=1, high=maths.MAX_PLAYERS)]
    size: Annotated[
        int,
        Choice("Card size", "5", options={str(n): f"{n} by {n}" for n in maths.SIZES}, convert=int),
    ]
    pattern: Annotated[str, PATTERN]
    target: Annotated[int, Whole("Calls I have time for", "15", low=1, high=maths.MAX_WORDS)]
    prizes: Annotated[int, Whole("Prizes", "1", low=1, high=maths.MAX_PRIZES)]
    free: Annotated[
        bool, Switch("Free centre", "yes", when={"size": ("3", "5")}, otherwise="no", section=MORE)
    ]
    seconds: Annotated[int, Whole("Seconds a word", "20", low=1, high=600, section=MORE)]
