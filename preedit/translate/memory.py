"""Remembers the answers of an engine, so that nothing is paid for twice."""

import sqlite3
from collections.abc import Iterable
from hashlib import sha256
from time import monotonic, time

from preedit.errors import PostError
from preedit.io.translation_cache import DAY, open_cache
from preedit.translate.answers import usable
from preedit.translate.engine import Engine, EngineError
from preedit.translate.patience import PATIENCE

_SECONDS_BETWEEN_SAVES = 0.2


class Memory:
    """Unless it `caches`, nothing is kept."""

    def __init__(self, engine: Engine, caches: bool) -> None:
        self.engine = engine
        self._caches = caches
        self.sent = 0  # texts that the engine was asked for

    def translate(self, texts: Iterable[str]) -> dict[str, str | PostError]:
        keys = {
            text: sha256(f"{self.engine.signature}\0{text}".encode()).digest() for text in texts
        }
        with open_cache(EngineError, in_memory=not self._caches) as database:
            answers = self._recall(database, keys)
            # Texts of similar length batch without padding.
            missing = sorted((text for text in keys if text not in answers), key=len, reverse=True)
            self.sent += len(missing)
            unsaved: list[tuple[bytes, str, str]] = []
            saved_at, patience = monotonic(), PATIENCE.get()
            try:
                for text, answer in zip(missing, self.engine.translate(missing), strict=True):
                    if isinstance(answer, str):
                        answer = usable(text, answer)
                    if isinstance(answer, str):
                        answer = " ".join(answer.encode(errors="replace").decode().split())
                        if answer:
                            unsaved.append((keys[text], text, answer))
                    answers[text] = answer
                    if patience:
                        patience.seconds_left()  # stops work that nobody waits for
                        patience.renew()
                    if monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                        self._save(database, unsaved)
                        saved_at = monotonic()
            finally:
                self._save(database, unsaved)
        return answers

    def _recall(
        self, database: sqlite3.Connection, keys: dict[str, bytes]
    ) -> dict[str, str | PostError]:
        answers: dict[str, str | PostError] = {}
        renewed = []
        query = "SELECT text, engine != '' AND used > ? FROM answers WHERE key = ?"
        for text, key in keys.items():
            row = database.execute(query, (time() - DAY, key)).fetchone()
            if row and usable(text, row[0]) == row[0]:
                answers[text] = row[0]
                if not row[1]:
                    renewed.append((key, text, row[0]))
        self._save(database, renewed)
        return answers

    def _save(self, database: sqlite3.Connection, rows: list[tuple[bytes, str, str]]) -> None:
        with database:
            database.executemany(
                "REPLACE INTO answers (key, source, text, engine, used) VALUES (?, ?, ?, ?, ?)",
                [(*row, self.engine.signature, time()) for row in rows],
            )
        rows.clear()
