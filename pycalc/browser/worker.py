"""What runs in the browser's worker: it takes a request from the page and gives a reply."""

import json
from binascii import a2b_base64
from time import monotonic
from typing import assert_never

from pycalc import __version__
from pycalc.browser import messages
from pycalc.browser.messages import Reply, Request
from pycalc.browser.replies import as_html, refusal
from pycalc.errors import InputError
from pycalc.framework import editors, registry
from pycalc.framework.calculator import Calculator
from pycalc.framework.editor import Action, Change
from pycalc.framework.render import result
from pycalc.framework.report import Report
from pycalc.jobs import Progress, run_to_end

_SLICE = 0.1  # seconds of work before the page gets a turn


class _Task:
    """One set of inputs on its way to a report."""

    def __init__(self, calculator: Calculator, request: messages.Answer) -> None:
        self._calculator, self._download = calculator, request["download"]
        self._inputs = calculator.read(request["texts"])
        self._work = calculator.work(self._inputs)

    def _shown(self, report: Report) -> messages.Shown:
        if report.input_error:
            raise report.input_error
        parts = result.parts(self._calculator, self._inputs.texts, report)
        return {
            "parts": as_html(parts),
            "announce": " ".join([report.answer, *report.warnings]),
        }

    def _file(self, report: Report) -> messages.File:
        from pycalc.framework.render.data import to_workbook  # noqa: PLC0415 - most visits need none

        labels = {field.name: field.label for field in self._calculator.fields}
        inputs = {labels[name]: text for name, text in self._inputs.texts.items()}
        return {"name": f"{self._calculator.name}.csv", "text": to_workbook(inputs, report)}

    def _answered(self, report: Report) -> messages.Answered:
        return {
            "type": "answered",
            "report": self._shown(report),
            "inputs": self._inputs.texts,
            "file": self._file(report) if self._download else None,
        }

    def advance(self) -> messages.Working | messages.Answered:
        """Work for one slice."""
        deadline, early = monotonic() + _SLICE, None
        while True:
            try:
                step = next(self._work)
            except StopIteration as stop:
                return self._answered(stop.value)
            if not isinstance(step, Progress):
                early = step
            elif monotonic() > deadline:
                shown = self._shown(early) if early else None
                return {"type": "working", "label": step.label, "done": step.done, "early": shown}


_unfinished: dict[str, _Task] = {}  # at most one for each calculator on the page, by its key


def _advance(key: str, task: _Task) -> Reply:
    reply = task.advance()
    if reply["type"] == "working":
        _unfinished[key] = task
    return reply


def _edited(change: Change) -> messages.Edited:
    texts = dict(change.texts)
    return {"type": "edited", "texts": texts, "focus": change.focus, "loss": change.loss}


def _open(request: messages.Open) -> Change:
    from pycalc.decks.lists import decode  # noqa: PLC0415 - only lists need it

    text = decode(a2b_base64(request["data"]))
    return Change({request["field"]: text}, loss="The file was opened.")


def _sheets(calculator: Calculator, request: messages.Sheets) -> str:
    from pycalc.bingo.shared.sheets import sheets  # noqa: PLC0415 - one page needs it

    cards = run_to_end(calculator.work(calculator.read(request["texts"]))).cards
    return sheets(cards, cards.paper) if cards and cards.paper else ""


def _reply(calculator: Calculator, request: messages.CalculatorRequest) -> Reply:
    editor_names = {field.name: field.editor for field in calculator.fields}
    match request["type"]:
        case "answer":
            _unfinished.pop(request["key"], None)
            return _advance(request["key"], _Task(calculator, request))
        case "resume":
            return _advance(request["key"], _unfinished.pop(request["key"]))
        case "draw":
            texts = calculator.with_inferred(request["texts"])
            drawn = {f: editors.load(editor_names[f]).draw(texts) for f in request["fields"]}
            return {"type": "drawn", "editors": as_html(drawn)}
        case "edit":
            editor = editors.load(editor_names[request["field"]])
            action = Action(request["do"], tuple(request["at"]), request["values"])
            return _edited(editor.edit(calculator.with_inferred(request["texts"]), action))
        case "open":
            return _edited(_open(request))
        case "sheets":
            return {"type": "printed", "output": _sheets(calculator, request)}
        case _:
            assert_never(request)


def _fault(error: Exception) -> messages.Fault:
    """The error, and the line that raised it."""
    place = error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    where = place and f"{place.tb_frame.f_globals.get('__name__')}, line {place.tb_lineno}"
    details = f"pycalc {__version__}: {type(error).__name__}: {error} ({where})"
    return {"type": "fault", "details": details}


def respond(request: Request) -> Reply:
    """The reply to a request. A bug in one must not stop the next."""
    try:
        if request["type"] == "run":
            from pycalc.browser.console import run  # noqa: PLC0415 - one page needs it

            return {"type": "printed", "output": run(request["code"])}
        if request["type"] == "catalogue":
            from pycalc.decks.facts.catalogue import install  # noqa: PLC0415 - only decks need it

            install(request["game"], request["text"])
            return {"type": "done"}
        if request["type"] == "call":
            from pycalc.bingo.caller.steps import step  # noqa: PLC0415 - one page needs it

            return step(request)
        calculator = registry.load(request["calculator"])
        try:
            return _reply(calculator, request)
        except InputError as error:
            return refusal(calculator.fields, error)
    except Exception as error:  # noqa: BLE001
        return _fault(error)


def handle(request: str) -> str:
    """`respond`, in JSON."""
    return json.dumps(respond(json.loads(request)))
