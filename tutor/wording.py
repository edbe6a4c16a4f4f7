"""Small pieces of English that every explanation needs."""

from collections.abc import Iterable

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(things: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(things) or ["nothing"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{NUMBERS[count] if 0 <= count <= 10 else count} {noun}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, leaves "la Vache" its V."""
    return text[:1].upper() + text[1:]
