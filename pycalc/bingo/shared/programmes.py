"""The field and the words for a programme of games, which both planners use."""

from pycalc.bingo.maths.programme import PlannedStage
from pycalc.bingo.shared.patterns import pattern_title
from pycalc.framework.fields import Field
from pycalc.framework.wording import plural, whole
from pycalc.probability.estimate import Estimate


def programme_field(label: str, default: str = "", *, section: str = "", hint: str = "") -> Field:
    """A field that holds a programme, with its editor."""
    editor = "pycalc.bingo.shared.programme_editor:EDITOR"
    return Field(label, default, editor=editor, section=section, hint=hint, longest=8_000)


def stage_title(stage: PlannedStage) -> str:
    """A stage as a heading, such as "Blackout in 58 calls for $1,000"."""
    title = pattern_title(stage.pattern)
    if stage.limit:
        title += f" in {plural(stage.limit, 'call')}"
    return f"{title} for {stage.prize}" if stage.prize else title


def how_often(chance: float, occasion: str) -> str:
    """A chance as a share of nights or games, in round numbers.

    >>> [how_often(chance, "night") for chance in (0.0945, 0.4, 0.95)]
    ['about 1 night in 11', 'about 4 nights in 10', 'about 19 nights in 20']
    """
    if chance in (0, 1):
        return f"every {occasion}" if chance else "never"
    if chance < 1e-6:
        return f"less than 1 {occasion} in a million"
    if chance > 0.99:
        return f"almost every {occasion}"
    about = "at most" if isinstance(chance, Estimate) and chance.bound else "about"
    if chance < 0.35:
        return f"{about} 1 {occasion} in {whole(1 / chance)}"
    out_of = round(1 / (1 - chance)) if chance > 0.9 else 10
    return f"{about} {plural(round(chance * out_of), occasion)} in {out_of}"
