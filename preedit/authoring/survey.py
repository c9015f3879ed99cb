"""The edits of a corpus, made in the background so that they can be read as they come."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from threading import Event, Thread

from preedit.editor import Editor
from preedit.edits import Edit
from preedit.errors import PostError
from preedit.io.records.posts import Post

Outcome = tuple[Edit, ...] | PostError
IsStale = Callable[[str, tuple[Edit, ...]], bool]


class Survey:
    """Starts at once. Outcomes go by the number of the post, and `known` ones are not remade."""

    def __init__(
        self, editor: Editor, posts: Sequence[Post], known: dict[int, Outcome] | None = None
    ) -> None:
        self.editor, self.posts = editor, posts
        self._outcomes = known or {}
        self._error: Exception | None = None
        self._stopped, self._ended = Event(), Event()
        Thread(target=self._run, daemon=True).start()

    @property
    def done(self) -> int:
        return len(self._outcomes)

    def so_far(self) -> dict[int, Outcome]:
        return self._outcomes.copy()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended. Raises what ended it early."""
        has_ended = self._ended.wait(seconds)
        if self._error:
            raise self._error
        return has_ended

    def stop(self) -> None:
        self._stopped.set()

    def again(self, editor: Editor, is_stale: IsStale) -> "Survey":
        """Hands over to an editor that differs only on the posts that `is_stale` picks."""
        self.stop()
        known: dict[int, Outcome] = {
            number: edits
            for number, edits in self.so_far().items()
            if isinstance(edits, tuple) and not is_stale(self.posts[number].text, edits)
        }
        return Survey(editor, self.posts, known)

    def _run(self) -> None:
        try:
            for number, outcome in self._missing():
                if self._stopped.is_set():
                    return
                self._outcomes[number] = outcome
        except Exception as error:
            self._error = error
        finally:
            self._ended.set()

    def _missing(self) -> Iterator[tuple[int, Outcome]]:
        missing = [number for number in range(len(self.posts)) if number not in self._outcomes]
        for markup, group in groupby(missing, key=lambda number: self.posts[number].markup):
            numbers = list(group)
            results = self.editor.try_many((self.posts[n].text for n in numbers), markup=markup)
            for number, result in zip(numbers, results, strict=True):
                yield number, result if isinstance(result, PostError) else result.edits
