"""The sentences of a room's report: its answer, its working and its assumptions."""

from pycalc.bingo.maths.one_card import calls_until_win
from pycalc.bingo.maths.simulation import BATCHES, SIMULATED_GAMES
from pycalc.bingo.room.question import Ask, RoomQuestion
from pycalc.bingo.shared.patterns import phrase
from pycalc.framework.formula import Expression, Power, Step, Sum
from pycalc.framework.kinds import CHANCE, MEASURE, ONE_IN, show
from pycalc.framework.report import Value
from pycalc.framework.wording import percent, plural


def how_often(question: RoomQuestion) -> str:
    """How often a jackpot at the advised limit is won."""
    rate = question.room.by_call[int(question.limit)]
    return "every time" if rate == 1 else show(rate, ONE_IN)


def answer(question: RoomQuestion, headline: Value) -> str:
    """The question said back, with its answer."""
    wanted, calls = phrase(question.pattern), question.calls
    in_play = f"With {plural(question.cards, question.noun)} in play"
    match question.ask:
        case Ask.WIN:
            held = f"With {question.mine:,} of the {plural(question.cards, question.noun)}"
            return (
                f"{held}, your chance of winning or sharing a game for {wanted} is {headline.text}."
            )
        case Ask.WIN_BY_CALL:
            held = f"With {plural(question.mine, question.noun)} of your own"
            return f"{held}, your chance of {wanted} by call {calls} is {headline.text}."
        case Ask.LENGTH:
            return f"{in_play}, a game for {wanted} takes {headline.text} calls on average."
        case Ask.BY_CALL:
            event = f"someone has {wanted} by call {calls}"
            return f"{in_play}, the chance that {event} is {headline.text}."
        case Ask.JACKPOT:
            return (
                f"{in_play}, a jackpot for {wanted} in {plural(int(question.limit), 'call')} comes "
                f"nearest to paying 1 game in {question.jackpot:,}: "
                f"it is won {how_often(question)}."
            )


def _by_call_steps(question: RoomQuestion, cards: int, chance: float) -> list[Step]:
    """The steps from one card's chance to the chance that any card wins by the marked call."""
    call, game, noun = question.call_in_view, question.pattern.game, question.noun
    alone = calls_until_win(question.pattern).at_most(call)
    first = Step(
        f"Take call {call} as an example. One {noun} alone has it by then with chance:",
        ["p", percent(alone)],
    )
    many, shown = plural(cards, noun), show(chance, CHANCE)
    usual: Expression = ["1 − ", Power("(1 − p)", f"{cards:,}")]
    if cards == 1:
        return [first]
    if question.is_simulated:
        method = (
            f"Tickets hear the same calls and vary in layout, so we play {SIMULATED_GAMES:,} games "
            f"with {many}, dealt afresh for each of {BATCHES} batches. Where a win is too rare to "
            f"simulate, we give {cards:,} × p, which the chance cannot pass:"
        )
        return [first, Step(method, ["P", shown])]
    if not game.ranges:
        method = f"Any picture can go in any cell, so the {many} are independent:"
        return [first, Step(method, ["P", usual, shown])]
    method = (
        f"The {many} hear the same calls, so they tend to do well or badly together. That comes "
        "only from how many calls fall in each column, which we call a split. For a split s with "
        "chance w, each card has not won with chance q. So someone has won with chance:"
    )
    average: Expression = ["1 − ", Sum("s", ["w_s × ", Power("q_s", f"{cards:,}")])]
    return [first, Step(method, ["P", average, shown])]


def _my_chance(question: RoomQuestion) -> Step:
    mine, others = f"{question.mine:,}", f"{question.cards - question.mine:,}"
    chance = show(question.room.my_chance, CHANCE)
    if question.is_simulated:
        words = "In each game, find the chance that a winning ticket is yours, and average:"
        return Step(words, ["P", chance])
    term: Expression = [Power("q", others), "(", Power("q", mine), " − ", Power("r", mine), ")"]
    return Step(
        "Now follow the game to its end. Let q be a card’s chance of no win just before a ball, "
        "and r just after it. You win on that ball if nobody had won and one of your cards now "
        "has. Add that up for every ball that can follow every split:",
        [Sum("balls", ["w × ", term]), chance],
    )


def working(question: RoomQuestion) -> list[Step]:
    """The steps to the headline, with the reader's numbers."""
    if question.ask is Ask.WIN_BY_CALL and question.my_by_call is not None:
        return _by_call_steps(question, question.mine, question.my_by_call)
    room, call = question.room, question.call_in_view
    steps = _by_call_steps(question, question.cards, room.by_call[call])
    if question.ask is Ask.WIN:
        steps.append(_my_chance(question))
    elif question.ask is Ask.LENGTH:
        words = "Do that for every call n. The game needs another call unless someone has won, so:"
        steps.append(Step(words, [Sum("n", "(1 − P_n)"), show(room.mean_calls, MEASURE)]))
    elif question.ask is Ask.JACKPOT:
        words = (
            f"Do the same for every call. Call {call} comes nearest to 1 in {question.jackpot:,}"
        )
        steps.append(Step(f"{words}, as it is won {how_often(question)}."))
    return steps


def assumptions(question: RoomQuestion) -> list[str]:
    """What the figures take for granted."""
    found = [
        f"Every {question.noun} is filled at random, with no regard to the others, and all hear "
        "the same calls. Tied winners split the prize evenly."
    ]
    if question.strips:
        found[0] = (
            "Tickets come in strips of six that hold every number once, and yours fill whole "
            "strips first. Tied winners split the prize evenly."
        )
    if question.ask is Ask.WIN_BY_CALL:
        found.append("Your chance by a call counts games in which someone else got there first.")
    if question.is_simulated:
        games = f"{SIMULATED_GAMES:,} games"
        found.append(f"It is simulated, with {games} from a fixed seed, so a link repeats it.")
    return found
