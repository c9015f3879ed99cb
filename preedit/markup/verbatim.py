"""Lines of code, logs, stack traces and commands that were pasted with no markup."""

import re

from preedit.markup import markers
from preedit.markup.commands import is_command_line
from preedit.markup.english import prose_words, words
from preedit.markup.fields import are_fields

_CODE_OPENING = r"""
    //|/\*|\*/|\#!|\#\ ?(?:include|define|if|ifn?def|elif|else|endif|pragma|import|version)\b
  | [{}]|(?:[\w.]++|\w+_\w++\ |end\w++\ )\(.*\)[;:,]?$
  | <[/?!]?[a-z][\w:-]*+(?:\ [\w:-]++=|>$)
  | (?:def|function|func|fn|sub)\ [\w.:]++\ ?\(
  | class\ \w++\ ?(?:[(:{]|extends\ )
  | import\ [\w.]++(?:\ as\ \w++|(?>(?:,\ [\w.]++)+))?;?$|from\ [\w.]++\ import\ |using\ namespace\b
  | (?:if|elif|for|while|with|except)\ .*(?:[=<>(\[]|\ &\ |\ in\ \w++).*:$
  | (?:if|for|while|switch)\ ?\(.*\)$|(?:else|try|finally):$
  | (?:SELECT|INSERT\ INTO|UPDATE|FROM|WHERE|JOIN)\ .*?(?:\w[_(]\w|::|\ =\ )(?!.*\w[.!?]$)
  | "[^"]{1,80}+"\ ?:\ ?["\d\[{tfn]
  | @@\ |diff\ --|\+\+\+\ |---\ \S++/
"""
_ASSIGNMENT = re.compile(
    r"(?:[\w:<>*&]++ ){0,3}[$@*&]?[\w.\[\]:>-]++ ?(?:[-+*/|&:]|<<|>>)?=(?![)D>P]|=+>) ?\S"
)
_OPERATORS = words("and or not is in if for as from with this then do")  # in some language
_CODE_ENDING = re.compile(
    r"(?:[{}]|[)\]\"'\w+]\ ?;|\)\ ?\{)[ \t]*+(?://.*|/\*.*|\#\ .*)?$",
)
_CODE_SIGN = re.compile(r"[(=\[{}_*&<>]|::|\w\.\w|^\w+(?: \w+){0,2};")
_LOG_OPENING = r"""
    \[?\d{4}[-/]\d\d[-/]\d\d[T\ ]\d\d:\d\d|\[?\d\d:\d\d:\d\d
  | \d\d[-/]\d\d(?:/\d{2,4})?\ \d\d:\d\d:\d\d
  | \[?(?:[A-Z][a-z]{2}\ ++){1,2}\d\d?\ \d\d:\d\d:\d\d|\[\ *+\d++(?:\.\d++|%)\]
  | \[\ *+(?i:trace|debug|info|notice|warn|warning|error|fatal|critical|ok|failed)\ *+\]
  | (?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|SEVERE|CRITICAL)\b
        (?!(?:[ ,!]++[A-Z'’]++\b){2})
  | (?:warning|note|hint|remote|usage|panic|bash|zsh|sh|ld|make(?:\[\d++\])?|[EW]):[ ]
  | Traceback\ \(most|File\ ".*",\ line\ \d|at\ [\w$.<>/]++\ ?\(|Caused\ by:|Exception\ in\ thread
  | \#\d++\ ++0x|\d++>|[VDIWEF]/[\w.]++\ *+[(:]|npm\ (?:ERR!|WARN)
  | CMake\ (?:Error|Warning)|--\ [A-Z]
  | (?:In\ file\ included\ from\ )?\S+?\.\w{1,4}(?::\d++|\(\d++(?:,\d++)?\)\ ?)[:,]
"""
_PROMPT = r"\$\ |>>>\ |PS\ ?[^>]{0,80}+>|[A-Z]:\\[^>]{0,200}+>|\[?[\w.-]++@[\w.-]++[:\ ]\S*?[$\#]\ "
_OPENING = re.compile(rf"(?:{_CODE_OPENING}|{_LOG_OPENING}|{_PROMPT})", re.X)
# A message quoted after a few words of prose runs to the end of its line.
_MESSAGE = re.compile(
    r"(?<![\w.])(?:[\w.]{1,80}(?:Error|Exception|Warning)|Error|ERROR|FATAL|WARNING"
    r"|(?:error|warning) [A-Z]+\d+|(?:^|(?<=: ))(?:error|fatal(?: error)?)): .*"
)
_HIDDEN = re.compile(f"{markers.PROTECTED['verbatim']}{markers.FILL}++")
_LINE = re.compile(f"[^{markers.BREAKS}]+")
_ENDS_LIKE_PROSE = re.compile(r"\w[.!?]+$")
_NO_TAGS = str.maketrans("", "", markers.TAGS)
_LONGEST_TESTED = 1000


def hide_verbatim(text: str) -> str:
    """`text` with each verbatim line behind a marker."""
    lines = list(_LINE.finditer(text))
    bare = [line[0].translate(_NO_TAGS).strip() for line in lines]
    is_sure = [False, *map(_is_verbatim, bare), False]
    is_field = are_fields(bare) if ":" in text else [False] * len(bare)
    parts, position = [], 0
    for index, line in enumerate(lines):
        start = None
        neighbours = is_sure[index] + is_sure[index + 2]
        if is_sure[index + 1] or is_field[index] or _belongs_to_neighbours(bare[index], neighbours):
            start = line.start()
        elif ": " in line[0] and (message := _MESSAGE.search(line[0])):
            start = line.start() + message.start()
        if start is not None:
            parts += [text[position:start], markers.hide("verbatim", line.end() - start)]
            position = line.end()
    return "".join([*parts, text[position:]])


def _is_verbatim(line: str) -> bool:
    head, tail = line[:_LONGEST_TESTED], line[-_LONGEST_TESTED:]
    if _OPENING.match(head) or is_command_line(head) or _HIDDEN.fullmatch(line):
        return True
    if "=" in head and _ASSIGNMENT.match(head) and len({*prose_words(head)} - _OPERATORS) < 2:
        return True
    if ";" not in tail and "{" not in tail and "}" not in tail:
        return False
    ending = _CODE_ENDING.search(tail)
    is_placeholder = re.search(r"\{[\w.]*\}+$", tail)
    return bool(ending and not is_placeholder and _CODE_SIGN.search(tail))


def _belongs_to_neighbours(line: str, verbatim_neighbours: int) -> bool:
    """A doubtful line counts with the verbatim lines around it."""
    if not verbatim_neighbours or _ENDS_LIKE_PROSE.search(line[-20:]):
        return False
    if line.endswith(":") and line[0].isupper():
        return False
    return verbatim_neighbours == 2 or bool(_CODE_SIGN.search(line)) or line.count(" ") < 2
