"""The short form in which a result is shown at Python's prompt."""

from fractions import Fraction

from pycalc.probability.estimate import Estimate


def summary(name: str, /, **figures: object) -> str:
    """A `repr` that gives a result's main figures, each under the name of its attribute.

    The angle brackets are Python's usual sign that the text cannot be run to rebuild the object.

    >>> summary("Room", mean=Estimate(16.94117, (16.8, 17.1)), median=17)
    '<Room: mean=about 16.94, median=17>'
    """

    def shown(figure: object) -> str:
        if isinstance(figure, Estimate):
            return f"{'at most' if figure.bound else 'about'} {figure:.4g}"
        if not isinstance(figure, float | Fraction):
            return repr(figure)
        rounded = f"{float(figure):.6g}"
        # A chance is never shown as 1 unless it is certain.
        return "almost 1" if rounded == "1" and figure < 1 else rounded

    return f"<{name}: {', '.join(f'{key}={shown(figure)}' for key, figure in figures.items())}>"
