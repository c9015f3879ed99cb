"""Figures as text."""

from collections.abc import Callable, Sequence

_UNDEFINED = "undefined"


def percent(share: float | None) -> str:
    return _UNDEFINED if share is None else f"{share:.0%}"


def decimal(value: float | None) -> str:
    return _UNDEFINED if value is None else f"{value:z.2f}"


def signed(value: float, places: int = 2) -> str:
    return f"{value:+z.{places}f}"


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}"


def p_is(p: float) -> str:
    text = p_value(p)
    return f"p {text}" if text.startswith("<") else f"p = {text}"


def interval(bounds: Sequence[float] | None, show: Callable[[float], str]) -> str:
    return f" (95% CI {show(bounds[0])} to {show(bounds[1])})" if bounds else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
