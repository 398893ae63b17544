"""The tables of a night's plan."""

from typing import NamedTuple

from pycalc.bingo.maths.night import Night, minutes_for
from pycalc.bingo.maths.programme import Programme
from pycalc.bingo.shared.patterns import pattern_title
from pycalc.framework.kinds import CHANCE, TEXT, Cell
from pycalc.framework.report import Column, Table
from pycalc.framework.wording import whole


class Pace(NamedTuple):
    """When the night starts, in minutes after midnight, and how long things take."""

    start: int
    seconds: float
    check_minutes: float
    break_minutes: float

    def clock(self, minutes: float) -> str:
        """The time of day, so long after the start."""
        hour, minute = divmod(round(self.start + minutes) % (24 * 60), 60)
        return f"{hour}:{minute:02}"

    def minutes(self, calls: float, stages: int) -> float:
        """The time for some calls, and for checking some stages."""
        return minutes_for(calls, stages, seconds=self.seconds, check_minutes=self.check_minutes)


def timetable(night: Night, programme: Programme, pace: Pace) -> Table:
    """Each game's start and length, with the break half way."""
    rows: list[tuple[Cell, ...]] = []
    now = 0.0
    for number, (stages, patterns) in enumerate(zip(night.games, programme, strict=True), 1):
        last, title = stages[-1], ", then ".join(pattern_title(one.pattern) for one in patterns)
        usual = pace.minutes(last.mean_calls, len(stages))
        calls = f"{last.percentile(5)} to {last.percentile(95)}"
        rows.append((f"{number}. {title}", pace.clock(now), whole(usual), calls))
        now += usual
        if pace.break_minutes and number == (len(programme) + 1) // 2:
            rows.append(("Break", pace.clock(now), whole(pace.break_minutes), None))
            now += pace.break_minutes
    rows.append(("The end", pace.clock(now), None, None))
    return Table(
        "Your timetable",
        [Column(label, TEXT) for label in ("Game", "Starts", "Minutes", "Likely calls")],
        rows,
        at_a_glance=True,
        is_notice=True,
    )


def ties(night: Night, programme: Programme) -> Table:
    """Each prize's usual call, and its chance of a tie."""
    return Table(
        "Every prize",
        [Column("Prize", TEXT), Column("Usual call", TEXT), Column("Chance of a tie", CHANCE)],
        [
            (f"{number}. {pattern_title(planned.pattern)}", str(stage.percentile(50)), stage.tie)
            for number, game in enumerate(zip(night.games, programme, strict=True), 1)
            for stage, planned in zip(*game, strict=True)
        ],
    )
