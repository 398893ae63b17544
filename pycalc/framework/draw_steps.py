"""The working of a draw with nothing put back, which several calculators share."""

from math import comb

from pycalc.framework.formula import Over, Step, choose
from pycalc.framework.wording import plural, short

_LONGEST_CHOICE = 1_000  # Choosing more than this gives a number too long to print.


def ways(size: int, chosen: int) -> list[str]:
    """A binomial, and its value if that is quick to find."""
    if min(chosen, size - chosen) > _LONGEST_CHOICE:
        return [choose(size, chosen)]
    return [choose(size, chosen), short(comb(size, chosen))]


def why_impossible(*, pool: int, wanted: int, draws: int, hits: int) -> str | None:
    """Why exactly this many hits cannot happen, if they cannot."""
    if hits > wanted:
        return f"There cannot be {plural(hits, 'hit')} with only {wanted:,} to be had."
    if hits > draws:
        return f"There cannot be {plural(hits, 'hit')} in {plural(draws, 'draw')}."
    if draws - hits > pool - wanted:
        misses = plural(draws - hits, "miss", "misses")
        return f"That would take {misses}, and there can be only {pool - wanted:,}."
    return None


def exactly_steps(*, pool: int, wanted: int, draws: int, hits: int, chance: str) -> list[Step]:
    """The three steps to the chance of exactly so many hits."""
    every = Step("Count all the possible draws:", ways(pool, draws))
    if reason := why_impossible(pool=pool, wanted=wanted, draws=draws, hits=hits):
        return [every, Step(reason, [f"P({hits:,})", chance])]
    on, off = (wanted, hits), (pool - wanted, draws - hits)
    product = f"{choose(*on)} × {choose(*off)}"
    sides = [product]
    if len(ways(*on)) == len(ways(*off)) == 2:
        sides.append(short(comb(*on) * comb(*off)))
    misses = plural(draws - hits, "miss", "misses")
    return [
        every,
        Step(f"Choose the {plural(hits, 'hit')} and the {misses}, and multiply:", sides),
        Step(
            "Divide the second count by the first:",
            [f"P({hits:,})", Over(product, choose(pool, draws)), chance],
        ),
    ]
