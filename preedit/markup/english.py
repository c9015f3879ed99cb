"""The words that show where pasted code stops and the sentence around it goes on. Model-written."""

import re

_FUNCTION_WORDS = """
    a an the this that these those my your his her its our their some any each every no one both
    i me you u ur he him she it we us they them what which who why how when where here there
    and or but so then because cuz if unless until while though than as not also just only too
    to in on at for from of with without by into about after before via like inside below above
    is are was were be been am has have had do does did can cannot could will would should must may
    dont doesnt didnt isnt cant wont im please pls plz thanks thx again first now instead still yet
"""
# What people say about a command or a statement right after it.
_COMMENTS = """
    command commands statement statements query queries clause syntax
    works fails gives shows returns says throws hangs takes seems keeps gave said took broke
"""
_UNQUOTED = re.compile(r""""[^"]*+"|(?<!\w)'[^']*+'|(?:\#\ |//|/\*|--\ ).*|(\S++)""")
_CLITICS = frozenset(mark + letter for mark in "'’" for letter in "tsmd")


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PROSE_WORDS = words(_FUNCTION_WORDS + _COMMENTS)


def is_prose(word: str) -> bool:
    word = word.lower()
    return word in _PROSE_WORDS or (word[:1].isalpha() and word[-2:] in _CLITICS)


def prose_words(line: str) -> list[str]:
    """Those outside strings and comments. A single letter may be a variable."""
    return [word for word in _UNQUOTED.findall(line) if len(word) > 1 and is_prose(word)]
