"""The ruling on a finished Bezique deal."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from tutor.bezique import PACK, STANDARD, Rules, pack
from tutor.bezique.rulebook import meld_examples
from tutor.bezique.rules import LAST_TRICK, SEVEN
from tutor.cards import Card, rest_of
from tutor.errors import Impossible, Unreadable
from tutor.reading import words
from tutor.teaching import goals
from tutor.teaching.referee.ruling import Incomplete, Posed, Ruling
from tutor.teaching.spread import spread
from tutor.wording import NUMBERS, capital, counted, listed

SIDES = ("you", "opponent")
SEVEN_NAME = "seven of trumps"
BRISQUES = tuple(card for card in PACK[::2] * 2 if pack.brisque_points([card]))
TIMES = {word: count for count in range(1, 7) for word in (str(count), NUMBERS[count])}


def scores(rules: Rules) -> dict[str, int]:
    """What can be scored while the stock lasts, by name."""
    return {meld.name: meld.points for meld in meld_examples(rules)} | {SEVEN_NAME: SEVEN}


def bezique_deal(yours: str, theirs: str, brisques: str, last_trick: str, rules: Rules = STANDARD) -> Ruling:
    """What a deal scores. `yours` and `theirs` name melds and sevens; `brisques` is those that you won."""
    declared = [_declared(yours, rules), _declared(theirs, rules)]
    _check_supply([[name for name, _ in parts] for parts in declared])
    ours = _brisques(brisques)
    if (side := " ".join(words(last_trick))) not in SIDES:
        ask = f"Say who won trick {rules.last_trick}: you or opponent."
        raise Unreadable(ask) if side else Incomplete(ask)
    totals, reasons = [], []
    for who, melded, count in zip(SIDES, declared, (len(ours), len(BRISQUES) - len(ours)), strict=True):
        parts = [*melded, (counted(count, "brisque"), count * pack.BRISQUE)]
        parts += [("the last trick", LAST_TRICK)] * (who == side)
        totals.append(sum(worth for _, worth in parts))
        reasons.append(f"{capital(who)}: {listed(f'{worth} for {name}' for name, worth in parts)}.")
    points, last = sum(worth for _, worth in declared[0]), side == SIDES[0]
    label = f"You declared {points}, {'won' if last else 'lost'} trick {rules.last_trick} and took these."
    posed = Posed("What is your total?", spread(rules, {label: ours}), goals.total_for_the_deal(points, last))
    return Ruling(
        f"You score {totals[0]}; your opponent scores {totals[1]}.",
        reasons,
        ["brisques", "last-trick", "melds"],
        spread(rules),
        (),
        posed if ours else "An exercise needs at least one ace or ten.",
    )


def _declared(text: str, rules: Rules) -> list[tuple[str, int]]:
    """Each score and its points, from such as "2 marriages, four kings 80" or a plain total."""
    points = scores(rules)
    spelt = {_stems(name): name for name in points}
    spelt |= {("4", *said[1:]): name for said, name in spelt.items() if said[0] == "four"}
    spelt |= dict.fromkeys([("7", "trump"), ("seven",), ("7",), ("dix",)], SEVEN_NAME)
    words(text)  # refuses text that is too long before it is split
    found: list[tuple[str, int]] = []
    text = re.sub(r"\b([1-6]),(\d{3})\b", r"\1\2", text)  # a total such as 1,040; a 7 is the seven of trumps
    for left in map(_stems, re.split("[,;+]", text)):
        last, times = "", 1
        while left:
            count = TIMES.get(left[0], 0) if not _starts(left, spelt) else 0
            if said := _starts(left[bool(count) :], spelt):
                last, times, used = spelt[said], count or 1, len(said) + bool(count)
                found += [(last, points[last])] * times
            elif last and left[0] == "x" and (count := TIMES.get("".join(left[1:2]), 0)):
                found, times, used = found + [(last, points[last])] * (count - 1), count, 2
            elif re.fullmatch("[0-9]{0,3}0", left[0]):
                if last and int(left[0]) not in {points[last], points[last] * times}:
                    raise Impossible(f"Under these rules “{last}” scores {points[last]}, not {left[0]}.")
                found, used, last = found + [("melds", int(left[0]))] * (not last), 1, ""
            else:
                raise Unreadable(f"“{left[0]:.40}” is not a meld. Write points, or {listed(points, 'or')}.")
            left = left[used:]
    return found


def _stems(text: str) -> tuple[str, ...]:
    skipped = {"a", "for", "none", "nothing", "point", "points", "plain", "common", "single"}
    return tuple(word.removesuffix("s") or word for word in words(text) if word not in skipped)


def _starts(said: tuple[str, ...], names: Container[tuple[str, ...]]) -> tuple[str, ...]:
    return next((said[:size] for size in (2, 1) if said[:size] in names), ())


def _check_supply(named: Sequence[Sequence[str]]) -> None:
    """The pack has two of each card, and a card scores only once at each level of a class."""
    for name, count in Counter([*named[0], *named[1]]).items():
        if name != "melds" and count > (most := {"marriage": 6, "double bezique": 1}.get(name, 2)):
            raise Impossible(f"One deal has cards for “{name}” only {counted(most, 'time')}, not {count}.")
    for own, other in (named, named[::-1]):
        if "double bezique" in own and ("bezique" in other or own.count("bezique") > 1):
            raise Impossible(
                "A double bezique takes all four cards, and may follow only one single of its own."
            )
        if own.count("sequence") + other.count("royal marriage") > 2:
            raise Impossible("Those sequences and royal marriages need more than two kings of trumps.")


def _brisques(text: str) -> Sequence[Card]:
    """The aces and tens among some cards. Given only their number, any will do."""
    match words(text):
        case []:
            raise Incomplete("Say how many aces and tens are in your tricks, or list the cards.")
        case [word] | [word, "brisque" | "brisques"] if word.isdecimal() or word in (*NUMBERS, "none"):
            count = int(word[:9]) if word.isdecimal() else NUMBERS.index(word) if word != "none" else 0
            if count > len(BRISQUES):
                raise Impossible(
                    f"The pack has {len(BRISQUES)} aces and tens. Give their number, not their points."
                )
            return BRISQUES[:count]
    rest_of(PACK, pile := pack.hand(text))
    return [card for card in pile if card in BRISQUES]
