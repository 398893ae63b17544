from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import InputError, deck_odds
from pycalc.decks.engine.conditions import Rest
from pycalc.decks.engine.reading import read_question
from pycalc.decks.engine.solver import solve
from tests.decks import dealing
from tests.decks.test_decks import GROUPS, share, wants
from tests.support import piled_deck, report

effects = st.tuples(
    st.sampled_from(["draw 1", "draw 2", "look 2 keep 1", "look 3 keep 2", "search A", "search H"]),
    st.booleans(),
)
decks = st.sampled_from(["ABPPQ..", "AABCPQ.", "ABCPPQQ", "AABBP.."])


def text(plays):
    return "; ".join(
        f"{card}: {action_attributes}{' once' * once}"
        for card, (action_attributes, once) in plays.items()
    )


def without(cards, gone):
    return "".join(sorted((Counter(cards) - Counter(gone)).elements()))


def last_deadline(want, turn):
    if want[0] in ("and", "or", "not"):
        return max(last_deadline(part, turn) for part in want[1:])
    return turn if want[3] is None else want[3]


def ours(cards, want, plays, aside=0, **options):
    """Our answer for a small deck, with a hand of two and a draw on every turn."""
    deck = piled_deck({name: cards.count(name) for name in "ABCPQ"}, GROUPS)
    question = read_question(
        deck, game="custom", want=dealing.text(want), turn=1, effects=text(plays), **options
    )
    others = {Rest.OTHER: question.piles[Rest.OTHER] - 60 + len(cards)}
    game = question.game._replace(hand=2, set_aside=aside)
    return solve(replace(question, game=game, piles={**question.piles, **others})).chance


def player(want, plays, own=False):
    """Gives the chance from the cards seen and those in the deck, trying every line of play."""
    last = last_deadline(want, 1)

    def seen_by(by):
        by = 1 if by is None else by
        return 99 if by == last else 2 + by

    @cache
    def best(seen, deck, played=""):
        if dealing.holds(want, seen, seen_by, own):
            return 1
        lines = [0]
        for card, (action_attributes, once) in plays.items():
            if played.count(card) >= min(seen.count(card), 1 if once else 9):
                continue

            def taking(taken, card=card):
                now = "".join(sorted(played + card))
                return best(seen + "".join(taken), without(deck, taken), now)

            verb, what, *keep = action_attributes.split()
            if verb == "search":
                lines += [taking(one) for one in deck if one in dealing.GROUPS[what]] or [
                    taking("")
                ]
                continue
            looks = [*combinations(deck, min(int(what), len(deck)))]
            kept = min(int(keep[1] if keep else what), len(deck))
            lines.append(share(looks, lambda top, n=kept: max(map(taking, combinations(top, n)))))
        return max(lines)

    return 2 + last, best


@settings(max_examples=120)
@given(
    decks,
    wants(),
    st.fixed_dictionaries({"P": effects, "Q": effects}),
    st.booleans(),
    st.integers(0, 2),
)
def test_effects_match_playing_every_line(cards, want, plays, own, aside):
    drawn, best = player(want, plays, own)
    if aside:  # A player who has not looked cannot know what is set aside, but this one does.
        plays |= {"P": ("search A", False), "Q": ("search A", plays["Q"][1])}
    expected = share(
        dealing.orders(cards),
        lambda order: best(order[:drawn], "".join(sorted(order[drawn + aside :]))),
    )
    found = ours(cards, want, plays, aside, own_card=own)
    if aside and dealing.has_upper_limit(want):
        assert found <= expected
    else:
        assert found == expected


@settings(max_examples=30)
@given(decks, wants(), effects)
def test_a_mulligan_is_judged_before_any_effect(cards, want, effect):
    drawn, best = player(want, {"P": effect})

    def play(order):
        return best(order[:drawn], "".join(sorted(order[drawn:])))

    again = share(dealing.orders(cards), play)
    assert ours(cards, want, {"P": effect}, mulligans=1) == share(
        dealing.orders(cards),
        lambda order: play(order) if dealing.holds(want, order, lambda _: 2) else again,
    )


@given(decks, wants(), effects, effects)
def test_giving_a_card_an_effect_never_lowers_the_chance(cards, want, one, other):
    chances = [ours(cards, want, plays) for plays in ({}, {"P": one}, {"P": one, "Q": other})]
    assert chances == sorted(chances)


def test_a_search_cannot_find_a_life_card_however_often_it_is_tried():
    def chance(**options):
        return deck_odds(
            game="one-piece", cards="A=1, P=30", want="A", effects="P: search A", **options
        )

    # It fails with no search in hand, or if the card is a life card.
    in_hand, searching = Fraction(5, 50), 1 - Fraction(comb(19, 5), comb(49, 5))
    assert chance() == in_hand + Fraction(40, 50) * searching
    assert chance(life=4) == in_hand + Fraction(41, 50) * searching


def test_a_hearthstone_mulligan_keeps_a_card_that_searches():
    asked = {"game": "hearthstone", "mulligans": 1}
    assert deck_odds(cards="A=2, P=2", want="A", effects="P: search A", **asked) == deck_odds(
        cards="A=4", want="A", **asked
    )


def test_the_report_gives_both_chances_and_advises_on_the_effect_cards():
    asked = {"game": "yugioh", "want": "Starter", "turn": 1}
    effect = "Pot: look 6 keep 1 once"
    found = report(
        "deck-odds", asked | {"turn": "1", "cards": "Starter=12, Pot=3", "effects": effect}
    )
    assert found.values["no_effects"].number == deck_odds(cards="Starter=12", **asked)
    fewer = deck_odds(cards="Starter=12, Pot=2", effects=effect, **asked)
    assert found.tables[1].rows[1][:3] == ("Pot", 3, fewer)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("P: dig 3", "could not be read"),
        ("P: look 2 keep 3", "cannot be played"),
        ("Z: draw 1", "not in the deck"),
        ("P: draw 1, P: draw 2", "two effects"),
        ("Many: draw 1", "too many lines of play"),
    ],
)
def test_an_effect_that_cannot_be_counted_is_refused(effect, message):
    with pytest.raises(InputError, match=f"^effects .*{message}"):
        deck_odds(cards="A=4, P=4, Many=41", want="A", effects=effect)


def test_searches_for_a_wide_group_are_worth_what_they_are_for_its_one_useful_card():
    cards = "Ultra=4, Nest=4, Fish=1, Pup=7, Dragon=6, Guide=4, Seer=3"
    groups = "Pokémon = Fish, Pup, Dragon; Supporter = Guide, Seer"

    def chance(target):
        effects = f"Ultra: search {target}; Nest: search {target}; Fish: search Supporter"
        asked = {"want": "Supporter", "turn": 1, "basics": "Fish, Pup", "effects": effects}
        return deck_odds(game="pokemon", cards=cards, groups=groups, **asked)

    assert chance("Pokémon") == chance("Fish")
