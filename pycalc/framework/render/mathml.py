"""A step of the working, typeset as MathML."""

import re

import htpy as h
from markupsafe import Markup, escape

from pycalc.framework.formula import Expression, Over, Power, Root, Step, Sum

_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "−0123456789")
_TOKEN = re.compile(
    r"(?P<mn>[£$€¥₹]?\d(?:[\d.]|,(?=\d))*%?)(?P<power>[⁻⁰¹²³⁴-⁹]+)?"
    r"|(?P<letter>[A-Za-z])_(?P<index>\w+)"
    r"|(?P<mtext> ?[A-Za-z]{2,}(?: [A-Za-z]+)* ?)|(?P<mi>[A-Za-z])|(?P<mo>\S)"
)


def _token(match: re.Match[str]) -> str:
    if match["letter"]:
        return f"<msub><mi>{match['letter']}</mi><mi>{match['index']}</mi></msub>"
    if match["power"]:
        return f"<msup><mn>{match['mn']}</mn><mn>{match['power'].translate(_LOWERED)}</mn></msup>"
    if match["mtext"]:  # MathML drops ordinary spaces at the ends of a text.
        return f"<mtext>{match[0].replace(' ', '&nbsp;')}</mtext>"
    if match[0] in "()":
        return f'<mo stretchy="false">{match[0]}</mo>'
    if match[0] in "=≈≤≥<>+−×":  # At either end of a row, a sign would lose its spaces.
        return f'<mo form="infix">{escape(match[0])}</mo>'
    return f"<{match.lastgroup}>{escape(match[0])}</{match.lastgroup}>"


def _mathml(expression: Expression) -> str:
    """One element."""
    match expression:
        case Over(top, bottom):
            return f"<mfrac>{_mathml(top)}{_mathml(bottom)}</mfrac>"
        case Power(base, exponent):
            return f"<msup>{_mathml(base)}{_mathml(exponent)}</msup>"
        case Sum(over, term):
            return f"<mrow><munder><mo>∑</mo>{_mathml(over)}</munder>{_mathml(term)}</mrow>"
        case Root(of):
            return f"<msqrt>{_mathml(of)}</msqrt>"
        case str():
            return f"<mrow>{''.join(map(_token, _TOKEN.finditer(expression)))}</mrow>"
        case _:
            return f"<mrow>{''.join(map(_mathml, expression))}</mrow>"


def step(one: Step) -> h.Element:
    """The sentence, then the formula. Each side stands alone, so that a narrow screen can wrap."""
    sides = "".join(f'<math displaystyle="true">{_mathml(side)}</math>' for side in one.related())
    typeset = Markup(sides)  # noqa: S704 - each token is escaped, or is letters and digits
    return h.li[h.p[one.words], bool(sides) and h.div(".pc-sides.pc-scrolls")[typeset]]
