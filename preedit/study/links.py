"""Where a study is served, and the links into it."""

import re
from dataclasses import dataclass

from preedit.study.model import StudyError
from preedit.study.store import Store

KEY_PARAMETER = "key"


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    port: int = 8501  # 0 takes any free port
    public_url: str | None = None

    def __post_init__(self) -> None:
        if self.public_url is None:
            if self.host in ("", "0.0.0.0", "::"):
                raise StudyError(
                    f"no browser can open '{self.host}'. Say where judges find this machine, as "
                    f"in --public-url http://my-host:{self.port}"
                )
        elif not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", self.public_url, re.ASCII):
            raise StudyError("the public URL must look like https://example.org/study")

    def url(self, port: int | None = None) -> str:
        if self.public_url:
            return self.public_url.rstrip("/") + "/"
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{port or self.port}/"


def link(url: str, key: str) -> str:
    return f"{url}?{KEY_PARAMETER}={key}"


def rater_links(study: Store, url: str) -> list[tuple[str, str, str]]:
    """Each rater's name, link and completion code."""
    return [(rater.name, link(url, rater.key), rater.completion_code) for rater in study.raters()]
