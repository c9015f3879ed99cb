"""Language codes such as `de` and `pt-BR`."""

from preedit.errors import PreeditError

_WRITTEN_WITHOUT_SPACES = ("ja", "zh")


def base_of(code: str) -> str:
    return code.lower().replace("_", "-").partition("-")[0]


def has_spaces(code: str) -> bool:
    return base_of(code) not in _WRITTEN_WITHOUT_SPACES


def language_name(code: str) -> str:
    """In English, without the region."""
    from babel import Locale

    if name := Locale("en").languages.get(base_of(code)):
        return str(name)
    raise PreeditError(
        f"unknown language '{code}'. Use an ISO 639-1 code, such as de, ja or pt-BR."
    )


def two_letter(code: str) -> str:
    """`de` for `deu`; any other code as it is."""
    from babel.core import get_global

    return base_of(get_global("language_aliases").get(base_of(code), code))
