"""SQL with no markup around it, told from English that uses the same words or is shouted."""

import re
from collections.abc import Iterator
from functools import cache

from preedit.markup import markers
from preedit.markup.english import is_prose, words

_OBJECT = "TABLE|INDEX|VIEW|DATABASE|SCHEMA|USER|ROLE|EXTENSION|FUNCTION|TRIGGER|COLUMN|SEQUENCE"
_OPENING = rf"""(?<![\w.-])(?:
    SELECT(?!\ FOR\ )|[Ss]elect|(?:UPDATE|update)(?=\ \S{{1,80}}+\s++(?:SET|set)\b)
  | (?:insert\ into|delete\ from|(?:create|alter|drop)\ table)
  | INSERT\ INTO|DELETE\ FROM|WITH(?=\ \w++\ AS\ \()|WHERE(?=\ [\w.]++\ ?(?:[=<>]|IS\ N|I?LIKE\ '))
  | (?:CREATE|ALTER|DROP|TRUNCATE|REINDEX|REFRESH)
        (?=\ (?:OR\ REPLACE|UNIQUE|TEMP|MATERIALIZED|{_OBJECT})\b)
  | (?:VACUUM|EXPLAIN)(?=\ (?:FULL|ANALY[SZ]E|VERBOSE|FREEZE|SELECT)\b)|SHOW\ (?:TABLES|DATABASES)
  | (?:GRANT|REVOKE)(?=\ (?:ALL|SELECT|USAGE)\b)|(?:GROUP|ORDER|PARTITION)\ BY|UNION\ ALL|CASE\ WHEN
  | (?:LEFT|RIGHT|INNER|OUTER|CROSS|FULL)(?=\ (?:OUTER\ )?JOIN)|(?:PRIMARY|FOREIGN)\ KEY
  | (?:IS\ )?NOT\ NULL|IS\ NULL|ON\ (?:CONFLICT|DELETE\ CASCADE|DUPLICATE\ KEY)
  | (?:BEGIN|START|COMMIT|ROLLBACK)\ (?:TRANSACTION|TO\ SAVEPOINT)|IF\ (?:NOT\ )?EXISTS
  | (?:MERGE|REPLACE|INSERT\ IGNORE)\ INTO|(?:LOCK|ANALYZE|OPTIMIZE|RENAME)\ TABLE|ADD\ COLUMN
  | SET(?=\ \w+_\w++\ (?:TO\b|=))|SHOW\ (?:CREATE|PROCESSLIST)|SELECT\ FOR\ UPDATE
)\b"""
# After these a plain word is a name, even where the statement ends with it.
_BEFORE_NAME = frozenset(f"FROM|JOIN|INTO|BY|EXISTS|{_OBJECT}".split("|"))
_JOINING = words("AND OR TO IN ON FOR")  # which may as well lead on to shouted prose
_FINAL = words("NULL TRUE FALSE ASC DESC END CASCADE FULL ANALYZE ANALYSE KEY TABLES")
_KEYWORDS = _BEFORE_NAME.union(
    _FINAL,
    words("""
    SELECT DISTINCT TOP AS WHERE AND OR NOT IS IN LIKE ILIKE BETWEEN GROUP ORDER HAVING LIMIT
    OFFSET UNION ALL LEFT RIGHT INNER OUTER CROSS ON USING CASE WHEN THEN ELSE OVER PARTITION WITH
    INSERT VALUES UPDATE SET DELETE RETURNING CREATE ALTER DROP TRUNCATE ADD RENAME TO IF REPLACE
    UNIQUE TEMP MATERIALIZED PRIMARY FOREIGN REFERENCES DEFAULT CONFLICT INTERVAL VACUUM EXPLAIN
    BEGIN START COMMIT ROLLBACK TRANSACTION SAVEPOINT MERGE IGNORE LOCK OPTIMIZE DUPLICATE FOR
    PROCESSLIST VERBOSE FREEZE REINDEX REFRESH CONCURRENTLY SHOW DATABASES GRANT REVOKE USAGE
    PRIVILEGES
    """),
)
_GROUP = r"\((?>(?:[^()]|\((?>(?:[^()]|\([^()]{0,300}+\)){0,300})\)){0,1000})\)"
_TOKEN = rf"""[\s{markers.WRAP}]*+(?:
    (?P<value>['‘][^'’\n]{{0,200}}+['’]|["“][^"”\n]{{0,200}}+["”]|\{{\{{[^{{}}]{{0,200}}+\}}\}}
      | \[\w[\w\ ]{{0,80}}+\]|{markers.PROTECTED["code"]}{markers.FILL}*+|\?(?<=\ \?)|%s)
  | (?P<group>{_GROUP})
  | (?P<word>[$@:]?\w++(?>(?:(?:\.|::|['’](?=[a-z]))[\w*]++)*))(?P<call>{_GROUP})?
  | (?P<comparison>[=<>]++|!=)
  | (?P<star>[*{markers.OPEN}{markers.CLOSE}])
  | (?P<sign>[,+/%-]|\|\|)
)"""
# No statement can start without one of these, and most posts have none.
_HINT = re.compile(rf"[A-Z][A-Z][\s{markers.WRAP}]")
_LOWER_HINTS = ("elect", "t into ", "e from ", " table ", "update ")
_AFTER_COLUMN = re.compile(r"\s++(?:FROM|WHERE|AS)\b| ?[=<>]|, \w++(?:,| FROM)")
_SHOUTED_BEFORE = re.compile(r"\b[A-Z][A-Z'’]+,? \Z")
_SHOUTED_AFTER = re.compile(r",? (?:[AI] )?[A-Z][A-Z'’]+\b")


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(_OPENING, re.X), re.compile(_TOKEN, re.X)


def statements(text: str) -> Iterator[tuple[int, int]]:
    if not (_HINT.search(text) or any(map(text.__contains__, _LOWER_HINTS))):
        return
    position = 0
    while opening := _patterns()[0].search(text, position):
        statement = _Statement(text, opening)
        if statement.is_sql():
            yield opening.start(), statement.end
        position = max(statement.reach, opening.end())


class _Statement:
    """Reads on while keywords, signs and names alternate as they do in SQL."""

    def __init__(self, text: str, opening: re.Match[str]) -> None:
        self._text, self._start = text, opening.start()
        self._is_upper = opening[0].isupper()
        self.end = opening.end()  # of what is surely part of it
        self.reach = opening.start()  # of what was read
        self._read: list[str] = []  # keywords, and the kinds of the other tokens
        self._sure = 0  # how many of those lie before `end`
        while (token := _patterns()[1].match(text, self.reach)) and (kind := self._kind(token)):
            is_sure = self._is_sure(kind)
            self._read.append(kind)
            self.reach = token.end()
            if is_sure:
                self.end, self._sure = max(self.end, self.reach), len(self._read)
        del self._read[max(self._sure, 1) :]
        if text.startswith(";", self.end):
            self.end += 1

    def _kind(self, token: re.Match[str]) -> str | None:
        """None where the sentence goes on."""
        word, previous = token["word"], self._read[-1] if self._read else ""
        if word and word.upper() in _KEYWORDS and (word.isupper() or not self._is_upper):
            return word.upper()
        follows_name = previous in ("name", "NAME", "value", "call", "star") or previous in _FINAL
        if token["star"]:
            return "sign" if follows_name else "star"
        if not (word or token["value"]):
            return "value" if token["group"] else token.lastgroup
        if word and len(word) > 1 and is_prose(word) and not self._is_column(token):
            return None
        if follows_name:
            return "alias" if word and len(word) <= 2 and word.isalpha() else None
        if previous == "alias":
            return None
        if word and word.isalpha() and not token["call"]:
            return "NAME" if word.isupper() else "name"
        return "call" if token["call"] else "value"

    def _is_column(self, token: re.Match[str]) -> bool:
        """An everyday word is a name where what follows it leaves no doubt."""
        is_set_apart = (
            self._is_upper and token["word"].islower() and token["word"] not in ("and", "or")
        )
        return bool(
            token["call"] or (is_set_apart and _AFTER_COLUMN.match(self._text, token.end()))
        )

    def _is_sure(self, kind: str) -> bool:
        previous = self._read[-1] if self._read else ""
        if kind in ("name", "NAME"):
            is_set_to = previous == "TO" and self._read[0] == "SET"
            return previous in _BEFORE_NAME or previous == "comparison" or is_set_to
        if kind in _KEYWORDS and self._is_upper and kind not in _JOINING:
            return True
        return kind in ("value", "call", "star") or kind in _FINAL

    def _has(self, *kinds: str) -> bool:
        return any(kind in self._read for kind in kinds)

    def is_sql(self) -> bool:
        is_query = self._read[:1] == ["SELECT"]
        if is_query and not (self._has("call", "UPDATE", "DISTINCT") or "FROM" in self._read[2:-1]):
            return False
        if self._has("comparison", "star", "call", "NULL") and self._read[-1] != "comparison":
            return True
        if not self._is_upper:
            is_ended = self._text[self.end - 1 : self.end + 1] in (";", ";\n")
            return is_ended or self._has("BY", "LIMIT", "VALUES", "JOIN")
        # Capitals alone count only if the statement accounts for all of them.
        return self._has("name") or not (
            _SHOUTED_BEFORE.search(self._text, max(self._start - 30, 0), self._start)
            or _SHOUTED_AFTER.match(self._text, self.end)
        )
