"""What a study is made of."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from preedit.errors import PreeditError, suggest

# What a rating says once the sides are decoded. The first three are an ordered scale.
ORIGINAL, SIMILAR, PREEDITED, IDENTICAL = "original", "similar", "preedited", "identical"
CANNOT_JUDGE, CHECK_PASSED, CHECK_FAILED = "cannot-judge", "check-passed", "check-failed"
SCALE = (ORIGINAL, SIMILAR, PREEDITED)
CHOICES = (*SCALE, IDENTICAL, CANNOT_JUDGE, CHECK_PASSED, CHECK_FAILED)

# What a judge answers, with its key on the keyboard and in a spreadsheet.
ANSWERS = {"first": "1", "equal": "0", "second": "2", "skip": "x"}
SIDES = ("first", "second")
SCALES = ("adequacy", "fluency")
SCALE_POINTS = range(1, 6)

DEFAULT_ITEMS = 100  # of posts; a table is taken whole
GAIN_PREFIX = "gain_"
MAX_TEXT_LENGTH = 10_000
MAX_COMMENT_LENGTH = 2_000
MAX_RATERS = 5_000
MAX_RATINGS = 1_000_000

_RATER_NAME = re.compile(r"\w[\w .@'-]{0,59}")


class StudyError(PreeditError):
    """A study cannot be made, opened or changed as asked."""


@dataclass
class Pair:
    source: str
    post: str
    rules: tuple[str, ...] = ()
    edited: str = ""  # the pre-edited source, which judges never see
    original: str = ""  # the translation of `source`
    preedited: str = ""  # the translation of `edited`
    reference: str = ""
    gains: dict[str, float] = field(default_factory=dict)  # by metric; above 0 favours `preedited`

    @property
    def is_identical(self) -> bool:
        """Whether a judge would see the same text twice."""
        one, other = (
            unicodedata.normalize("NFC", text).split() for text in (self.original, self.preedited)
        )
        return one == other


@dataclass(frozen=True)
class Design:
    """The arguments mirror the options of `preedit study create`."""

    title: str = ""
    target: str | None = None
    items: int | None = None  # None: 100 of posts, or a whole table
    raters: Sequence[str] = ("rater1", "rater2", "rater3")  # or their number, as in ["5"]
    ratings_per_item: int | None = None
    seed: int = 1
    screen: bool = False
    by_rule: bool = False
    fixed_size: bool = False
    win_share: float = 0.65
    power: float = 0.8
    checks: int = 0
    completion_code: str = ""
    scales: Sequence[str] = ()
    guidelines: str = ""
    labels: str = "en"
    names: Sequence[str] = ("Original", "Pre-edited")

    def __post_init__(self) -> None:
        vars(self)["raters"] = rater_names(self.raters)
        check_rater_names(self.raters)
        if not 1 <= self.panel_size <= len(self.raters):
            raise StudyError(
                f"{self.panel_size} ratings per item need as many raters, "
                f"and the study has {len(self.raters)}"
            )
        if self.items is not None and self.items < 1:
            raise StudyError("a study needs at least one item")
        if not (0.52 <= self.win_share <= 0.99 and 0.5 <= self.power <= 0.99):
            raise StudyError("the win share lies in 0.52 to 0.99, and the power in 0.5 to 0.99")
        if len(set(self.names)) != 2 or len(self.names) != 2:
            raise StudyError("give two different names for the two systems")
        for scale in set(self.scales) - set(SCALES):
            raise StudyError(f"unknown scale '{scale}'. {suggest(scale, SCALES)}")

    @property
    def panel_size(self) -> int:
        """How many raters see each item."""
        return min(len(self.raters), 3) if self.ratings_per_item is None else self.ratings_per_item

    @property
    def may_stop_early(self) -> bool:
        # The stopping rule weighs all items together, and a screening asks about each rule.
        return not (self.fixed_size or self.screen)


@dataclass(frozen=True)
class Vote:
    """A judge's answer, in terms of the screen."""

    position: int
    answer: str
    revision: int = 0  # how many answers the pair had when it was shown
    comment: str = ""
    scores: dict[str, int] = field(default_factory=dict)  # such as {"fluency_first": 4}
    seconds: float | None = None

    def check(self, scales: Sequence[str]) -> None:
        """Votes come from a browser, so not even their types are taken on trust."""
        is_sound = (
            all(type(n) is int and 0 <= n <= MAX_RATINGS for n in (self.position, self.revision))
            and self.answer in list(ANSWERS)
            and isinstance(self.scores, dict)
            and all(
                name in score_names(scales) and type(score) is int and score in SCALE_POINTS
                for name, score in self.scores.items()
            )
            and isinstance(self.comment, str)
            and isinstance(self.seconds, int | float | None)
            and 0 <= (self.seconds or 0) < math.inf
        )
        if not is_sound:
            raise StudyError("this is not a valid vote")
        if len(self.comment) > MAX_COMMENT_LENGTH:
            raise StudyError(f"a comment may have {MAX_COMMENT_LENGTH:,} characters at most")


def score_names(scales: Sequence[str]) -> list[str]:
    return [f"{scale}_{side}" for side in SIDES for scale in scales]


def rater_names(given: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
    """The names themselves, or for a single number that many new ones."""
    if len(given) != 1 or not re.fullmatch("[0-9]{1,9}", given[0]):
        return list(given)
    count = min(int(given[0]), MAX_RATERS + 1)
    numbered = (f"rater{number}" for number in range(1, count + len(taken) + 1))
    return [name for name in numbered if name not in taken][:count]


def check_rater_names(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MAX_RATERS:
        raise StudyError(f"a study has 1 to {MAX_RATERS:,} raters")
    seen = {"owner"}
    for name in names:
        if not _RATER_NAME.fullmatch(name):
            raise StudyError(
                f"'{name}' cannot be a rater's name. Use up to 60 letters, digits and .@'-"
            )
        if name.casefold() in seen:
            raise StudyError(f"the name '{name}' is taken. Give each rater their own.")
        seen.add(name.casefold())


def well_formed(text: str) -> str:
    """Half an emoji, as in a truncated tweet, cannot be stored; it becomes a question mark."""
    return text.encode(errors="replace").decode()
