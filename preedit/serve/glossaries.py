"""Finds each language pair's glossary, and notices when it changes."""

from pathlib import Path

from preedit.errors import PreeditError
from preedit.lang.codes import base_of
from preedit.serve.pairs import Pair
from preedit.translate.glossary import PairMissing, is_pattern, path_for, read_glossary


class Glossaries:
    """Either one file, for the main language, or a pattern that names a file for each pair."""

    def __init__(self, path: Path | None, main_language: str, pairs: list[Pair]) -> None:
        self._path = path
        self._main = main_language
        self._has_one_target = sum(self._is_main(pair) for pair in pairs) == 1
        if path and not is_pattern(path):
            faults = [self._fault(pair) for pair in pairs if self._is_main(pair)]
            if all(faults):
                hint = f"{path}: no pair has the source '{main_language}'. Set --lang."
                raise PreeditError(str(faults[0]) if faults else hint)

    def _is_main(self, pair: Pair) -> bool:
        return base_of(pair.source) == self._main

    def _fault(self, pair: Pair) -> PairMissing | None:
        assert self._path
        try:
            read_glossary(self._path, pair.source, pair.target, is_named=not self._has_one_target)
        except PairMissing as fault:
            return fault
        return None

    def _file(self, pair: Pair) -> Path | None:
        if self._path and ("{source}" in str(self._path) or self._is_main(pair)):
            return path_for(self._path, pair.source, pair.target)
        return None

    def version(self, pair: Pair) -> object:
        """Changes when the pair's file does. None if there is no file."""
        path = self._file(pair)
        try:
            status = path.stat() if path else None
        except OSError:
            return None
        return status and (status.st_ino, status.st_size, status.st_mtime_ns)

    def read(self, pair: Pair) -> dict[str, str]:
        path = self._file(pair)
        if not path or not self.version(pair):
            return {}
        is_shared = "{target}" not in str(self._path) and not self._has_one_target
        try:
            return read_glossary(path, pair.source, pair.target, is_named=is_shared)
        except PairMissing:
            if is_shared:
                return {}
            raise
