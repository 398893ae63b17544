"""Finding the fenced blocks of a Markdown page, apart from those that it only shows or hides."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_FENCE = re.compile(r"(?P<indent> *)(?P<marks>`{3,}|~{3,}) *(?P<kind>[^`]*)")
# A list item, an admonition, a tab, a definition or a footnote. Its content is indented by four.
_CONTAINER = re.compile(r" *([-+*] |\d+[.)] |!!!|\?\?\?|===|: |\[\^[^]]+\]:)")
_COMMENT_OR_CODE = re.compile(r"(`+).*?\1|<!--.*?(?:-->|(?P<unclosed>$))")
_CODE_INDENT = 4


class Block(NamedTuple):
    """A fenced block. `lines` has both of its fences."""

    kind: str
    indent: str
    lines: list[str]


class _Nesting:
    """Follows a page's indentation, to tell indented code from the content of a list or a note."""

    def __init__(self) -> None:
        self._content_indents = [0]  # of the page, and of each container that is open

    def is_code(self, line: str) -> bool:
        """Take in the next line that is not blank, and say whether it is indented code."""
        indent = len(line) - len(line.lstrip(" "))
        # A line that is indented by less than four still continues the item above it.
        while self._content_indents[-1] - _CODE_INDENT >= indent:
            self._content_indents.pop()
        if indent >= self._content_indents[-1] + _CODE_INDENT:
            return True
        if _CONTAINER.match(line):
            self._content_indents.append(indent + _CODE_INDENT)
        return False


def _leaves_comment_open(line: str) -> bool:
    return any(match["unclosed"] is not None for match in _COMMENT_OR_CODE.finditer(line))


def _rest_of_block(lines: Iterator[tuple[int, str]], marks: str) -> Iterator[str]:
    for _, line in lines:
        yield line
        if line.strip().startswith(marks) and not line.strip().strip("`~"):
            return


def split_blocks(page: Sequence[str]) -> Iterator[str | Block]:
    """Each fenced block, and each line outside one.

    A fence within another, within an HTML comment or within indented code is not a block.
    """
    # A comment that never ends is no comment: Markdown shows its start as text.
    last_end = max((place for place, line in enumerate(page) if "-->" in line), default=-1)
    lines, nesting, in_comment = enumerate(page), _Nesting(), False
    for place, line in lines:
        if in_comment:
            _, end, after = line.partition("-->")
            in_comment = not end or (place < last_end and _leaves_comment_open(after))
            yield line
        elif not line.strip() or nesting.is_code(line):
            yield line
        elif fence := _FENCE.fullmatch(line):
            rest = _rest_of_block(lines, fence["marks"])
            yield Block(fence["kind"].strip(), fence["indent"], [line, *rest])
        else:
            in_comment = place < last_end and _leaves_comment_open(line)
            yield line


def is_in_comment(text: str, position: int) -> bool:
    """Whether a place in a paragraph is within an HTML comment."""
    return (
        text.rfind("<!--", 0, position) > text.rfind("-->", 0, position)
        and "-->" in text[position:]
    )
