"""Adding the names of the reader's own pictures to a list of words, and taking them out."""

from typing import TypedDict

from pycalc.bingo.cards.word_list import read_words, word_key
from pycalc.errors import InputError, quote


class WordEdit(TypedDict):
    """A list as it is typed, and the words to put in it and to take out."""

    words: str
    add: list[str]
    remove: list[str]


class EditedWords(TypedDict):
    """The new list, with a word on each line, and each added word as the list now spells it."""

    words: str
    added: list[str]


def _as_a_word(name: str) -> str:
    """A name as a line of the list is read, so that its picture can be found by it."""
    # Twice, since a text of one line would be split at its commas.
    words = read_words(f"{name}\n{name}".replace("\t", " "), "words").words
    if not words:
        raise InputError("words", f"cannot have a picture called {quote(name)}. Give it a name.")
    return words[0]


def edit_words(edit: WordEdit) -> EditedWords:
    r"""The list with these words added and removed.

    >>> edit_words({"words": "pig, Cow, hen", "add": ["1. cow", "duck"], "remove": ["hen"]})
    {'words': 'Cow\npig\nduck\n', 'added': ['Cow', 'duck']}
    """
    words = {word_key(word): word for word in read_words(edit["words"], "words").words}
    for word in edit["remove"]:
        words.pop(word_key(word), None)
    added = [words.setdefault(word_key(word), word) for word in map(_as_a_word, edit["add"])]
    return {"words": "".join(f"{word}\n" for word in words.values()), "added": added}
