"""A night's games as pictures, with a gallery to add more from."""

from contextlib import suppress
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pycalc.bingo.maths.games import NINETY, Game
from pycalc.bingo.maths.patterns import Pattern, read_pattern
from pycalc.bingo.maths.programme import (
    MAX_STAGES,
    NINETY_STAGES,
    USUAL_STAGES,
    join_programme,
    leads_to,
    split_programme,
)
from pycalc.bingo.shared.pattern_edits import game_of
from pycalc.bingo.shared.pictures import captioned, gallery
from pycalc.errors import InputError
from pycalc.framework.editor import Action, Change, Editor, Texts, button


def _read(text: str, game: Game) -> Pattern | None:
    with suppress(InputError):
        return read_pattern(text, game)
    return None


def _is_played(stages: list[str], game: Game) -> bool:
    return all(_read(text, game) for text in stages)


@lru_cache(maxsize=8)
def _gallery(game: Game, after: Pattern | None) -> Markup:
    """Every pattern, for a new game; or those that can follow a stage."""
    parts = [part for part, _ in gallery(game).values()]
    buttons = [
        button(captioned(part, game), "extend" if after else "add", value=part.text)
        for part in parts
        if after is None or leads_to(after, Pattern(game, (part,)))
    ]
    return Markup(h.div(".pc-gallery")[buttons] if buttons else "")  # noqa: S704 - it is escaped


def _game(place: int, stages: list[str], game: Game) -> h.Element:
    def stage(text: str) -> h.Node:
        pattern = _read(text, game)
        return h.div[captioned(pattern.alternatives[0], game)[:2] if pattern else text[:20]]

    return h.li[
        h.strong[str(place + 1)],
        map(stage, stages),
        h.div[
            button("×", "remove", place, class_="pc-link", aria_label=f"Remove game {place + 1}"),
            place > 0
            and button(
                "←", "earlier", place, class_="pc-link", aria_label=f"Move game {place + 1} earlier"
            ),
        ],
    ]


def _draw(texts: Texts) -> h.Node:
    game, games = game_of(texts), split_programme(texts.get("programme", ""))[:MAX_STAGES]
    last = _read(games[-1][-1], game) if games else None
    stages = last and _gallery(game, last)
    return [
        h.ol(".pc-programme.pc-scrolls", tabindex=0, aria_label="The games in order")[
            (_game(place, one, game) for place, one in enumerate(games))
        ],
        not all(_is_played(one, game) for one in games)
        and h.div(".pc-buttons")[button(f"Replace what {game.title} cannot play", "mend")],
        h.details(".pc-fold")[
            h.summary(data_focus="add")["Add a game or a stage"],
            h.p(".pc-note")["A new game:"],
            _gallery(game, None),
            bool(stages)
            and [h.p(".pc-note")[f"Or a further stage for game {len(games)}:"], stages],
        ],
    ]


def _add(texts: Texts, action: Action) -> Change:
    games = split_programme(texts["programme"])
    return Change({"programme": join_programme([*games, [action.values["value"]]])})


def _extend(texts: Texts, action: Action) -> Change:
    *games, last = split_programme(texts["programme"])
    return Change({"programme": join_programme([*games, [*last, action.values["value"]]])}, "add")


def _remove(texts: Texts, action: Action) -> Change:
    games, (place,) = split_programme(texts["programme"]), action.at
    del games[place]
    return Change({"programme": join_programme(games)}, "add", f"Game {place + 1} was removed.")


def _earlier(texts: Texts, action: Action) -> Change:
    games, (place,) = split_programme(texts["programme"]), action.at
    games.insert(place - 1, games.pop(place))
    return Change({"programme": join_programme(games)})


def _mend(texts: Texts, _action: Action) -> Change:
    """After a change of game, put its usual stages in place of patterns that it does not have."""
    game = game_of(texts)
    usual = NINETY_STAGES if game == NINETY else USUAL_STAGES
    games = [one if _is_played(one, game) else usual for one in split_programme(texts["programme"])]
    return Change({"programme": join_programme(games)}, "add", "Some games were replaced.")


EDITOR = Editor(
    ("game", "free", "programme"),
    _draw,
    {"add": _add, "extend": _extend, "remove": _remove, "earlier": _earlier, "mend": _mend},
)
