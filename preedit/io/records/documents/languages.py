"""Which of the language tags in a file is meant by a code."""

from functools import lru_cache

_SAME_LANGUAGE = 9  # regions differ by up to 5, and scripts and languages by more


@lru_cache(maxsize=1024)
def nearest_tag(code: str, tags: tuple[str, ...]) -> str | None:
    from langcodes import tag_distance, tag_is_valid

    def distance(tag: str) -> int:
        if tag.casefold() == code.casefold():
            return -1
        return tag_distance(code, tag) if tag_is_valid(code) and tag_is_valid(tag) else 100

    return min((it for it in tags if distance(it) <= _SAME_LANGUAGE), key=distance, default=None)
