"""Puts a block's translated parts together as the target language wants them."""

import re
from collections.abc import Callable, Iterable, Iterator

from preedit.markup import markers
from preedit.translate.parts import BREAK, CLOSE, OPEN, WIDE, Held, Part, Spelt, shape

_ADDRESSES = ("url", "email", "path", "mention", "hashtag")
_NEEDLESS_SPACE = re.compile(f"(?<=[。！？、，」）]) ++(?=\\S)|(?<=[{WIDE}]) ++(?=[{WIDE}])")
_MAY_FOLLOW_ADDRESS = re.compile(r"""['’][sS]\b|[.,;:!?)\]"'”’…]*+(?:\s|$)""")
_MAY_PRECEDE_ADDRESS = re.compile(r"""[\s(\["'“‘„:]|$""")


def assemble(parts: Iterable[Part], escape: Callable[[str], str], *, has_spaces: bool) -> str:
    """`escape` is for the signs that the engine brought in."""
    pieces: list[str] = []
    previous: Held | None = None
    for prose, held in _stretches(parts):
        text = "".join(prose)
        written = _written(prose, text, escape, has_spaces=has_spaces)
        if previous and _is_address(previous) and _runs_on(previous, text, held):
            written = f" {written}"
        if held and _is_address(held) and _runs_into(text, held):
            written = f"{written} "
        pieces += [written, held.source if held else ""]
        previous = held
    return "".join(pieces)


def _stretches(parts: Iterable[Part]) -> Iterator[tuple[list[str], Held | None]]:
    """The prose before each held piece, and after the last."""
    prose: list[str] = []
    for part in parts:
        if isinstance(part, Held):
            yield prose, part
            prose = []
        else:
            prose.append(part)
    yield prose, None


def _written(prose: list[str], text: str, escape: Callable[[str], str], *, has_spaces: bool) -> str:
    gaps = () if has_spaces else _NEEDLESS_SPACE.finditer(text)
    needless = {at for gap in gaps for at in range(*gap.span())}
    pieces, position = [], 0
    for part in prose:
        if isinstance(part, Spelt):
            pieces.append(escape(part) if part.source is None else part.source)
        elif needless:
            pieces += [c for at, c in enumerate(part, position) if at not in needless]
        else:
            pieces.append(part)
        position += len(part)
    return "".join(pieces)


def _is_address(held: Held) -> bool:
    """One that no tag encloses, so that only a space tells where it ends."""
    return held.kind in _ADDRESSES and held.source[0] not in "<["


def _runs_on(address: Held, text: str, following: Held | None) -> bool:
    """Whether what follows would be read as part of it, and did not touch it so in the source."""
    if not text:
        is_apart = not following or following.kind in (OPEN, CLOSE, BREAK)
        return not is_apart and not address.after[:1].strip()
    was_apart = _MAY_FOLLOW_ADDRESS.match(address.after + markers.FILL)
    is_as_typed = not was_apart and shape(text[0]) == shape(address.after[:1])
    return not (is_as_typed or _MAY_FOLLOW_ADDRESS.match(text))


def _runs_into(text: str, address: Held) -> bool:
    return not _MAY_PRECEDE_ADDRESS.match(text[-1:]) and shape(text[-1]) != shape(address.before)
