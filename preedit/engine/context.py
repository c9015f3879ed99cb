"""What surrounds a block or a sentence, as far as rules may ask with `[in=...]`."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from preedit.lang.language import Language
from preedit.lang.splitter import is_lead_in, split_sentences
from preedit.markup import markers
from preedit.markup.document import Document

_EDGE = f" \t{markers.BREAKS}{markers.TAGS}"
_IS_FINISHED = re.compile(rf"""[.!?…{markers.PROTECTED["emoji"]}]["'”’)\s{markers.RESERVED}]*$""")
_IS_NO_PROSE = re.compile(
    rf"[\W{markers.RESERVED}]*[{markers.ANY_PROTECTED}][\W{markers.RESERVED}]*"
)
_CODE_BLOCK = re.compile(r"```|~~~|\[code|<pre|\n(?: {4}|\t)\S", re.I)
_INHERITED = {"continuation": 0, "first": 0, "lead_in": -1, "last": -1}  # by which sentence


class Prose(NamedTuple):
    text: str
    role: str  # a role and any contexts, with spaces between
    noise: int = 0  # of the post as it was typed


def _is_no_prose(text: str) -> bool:
    return len(text) < 5000 and bool(_IS_NO_PROSE.fullmatch(text.replace(markers.FILL, "")[:200]))


def prose_of(
    document: Document,
    hide: Callable[[str], str],
    language: Language,
    earlier: Sequence[Prose] = (),
) -> list[Prose]:
    """Each block as the rules see it. Edits do not lower the noise of its `earlier` form."""
    blocks, source = document.blocks, document.source
    hidden = [hide(block.text) for block in blocks]
    ends = [block.source_offset(len(block.text)) for block in blocks]
    starts = [block.start for block in blocks[1:]] + [len(source)]
    # Whether code, a log, a picture or a link stands after each block.
    is_interrupted = [
        bool(_CODE_BLOCK.search(source, end, start))
        or any(map(_is_no_prose, hidden[n + 1 : n + 2]))
        for n, (end, start) in enumerate(zip(ends, starts, strict=False))
    ]
    noise = [block.noise for block in earlier]
    noise = noise if len(noise) == len(blocks) else language.noise.of_blocks(hidden)
    prose: list[Prose] = []
    lead_in, is_open = "", False
    for number, (block, text) in enumerate(zip(blocks, hidden, strict=True)):
        is_item = block.role == "item"
        contexts = {
            "continuation": is_lead_in(lead_in, language) if is_item else is_open,
            "lead_in": is_interrupted[number]
            or any(b.role == "item" for b in blocks[number + 1 : number + 2]),
            "first": number == 0,
            "last": number == len(blocks) - 1,
        }
        role = " ".join([block.role, *filter(contexts.get, contexts)])
        prose.append(Prose(text, role, noise[number]))
        if not is_item or block.text.rstrip(_EDGE).endswith(":"):
            lead_in = block.text
        if not _is_no_prose(text):
            is_open = is_interrupted[number] and not _IS_FINISHED.search(text[-50:])
    return prose


def sentences_of(block: Prose, language: Language) -> list[Prose]:
    """A block's contexts go to its first or last sentence, and pasted code makes more."""
    texts = [block.text[start:end] for start, end in split_sentences(block.text, language)]
    filled = [number for number, text in enumerate(texts) if text.strip(_EDGE)] or [0]
    role, *contexts = block.role.split()
    roles = [[role] for _ in texts]
    for context in contexts if texts else ():
        roles[filled[_INHERITED[context]]].append(context)
    is_open = False
    for number, following in pairwise(filled):
        if not _is_no_prose(texts[number]):
            is_open = not _IS_FINISHED.search(texts[number][-50:])
        if _is_no_prose(texts[following]):
            roles[number].append("lead_in")
        elif is_open and (_is_no_prose(texts[number]) or texts[number].rstrip(_EDGE).endswith(":")):
            roles[following].append("continuation")
    return [
        Prose(text, " ".join(names), block.noise) for text, names in zip(texts, roles, strict=True)
    ]
