"""Rulings on a Bezique trick, hand or play-off card."""

import re
from collections.abc import Sequence

from tutor.bezique import PACK, STANDARD, Rules, melds, pack, position
from tutor.bezique.melds import Held
from tutor.bezique.rules import HAND, LAST_DRAW, SEVEN, TRICKS
from tutor.cards import Card, rest_of, without, written
from tutor.errors import Impossible, Unreadable
from tutor.reading import words
from tutor.teaching import goals
from tutor.teaching.referee.ruling import Incomplete, Posed, Ruling
from tutor.teaching.spread import spread
from tutor.teaching.tasks import Select
from tutor.wording import listed


def _suit(trump: str) -> str:
    if not words(trump):
        raise Incomplete("Say which suit is trumps.")
    return pack.read_suit(trump)


def _held(cards: str) -> Sequence[Card]:
    rest_of(PACK, held := pack.hand(cards))
    if not held:
        raise Incomplete("Give the cards that the player holds.")
    if len(held) > HAND:
        raise Impossible(f"A player holds at most eight cards, melds included, and those are {len(held)}.")
    return held


def bezique_trick(trump: str, cards: str, rules: Rules = STANDARD) -> Ruling:
    """Who takes a trick. The card led comes first."""
    played, suit = pack.hand(cards), _suit(trump)
    if len(played) < 2:
        raise Incomplete("Give the card led, then the card played to it.")
    if len(played) > 2:
        raise Impossible(f"A trick is two cards, and those are {len(played)}.")
    led, reply = played
    place, why = pack.beats(reply, led, suit), pack.explain_trick(led, reply, suit)
    answers, worth = ("The card led", "The second card"), pack.brisque_points(played)
    table = spread(rules, {"Led": [led], "Second": [reply]}, trump=suit)
    deal = position(trump=suit, led=str(led), reply=str(reply), leader=0, rules=rules)
    return Ruling(
        f"{answers[place]}, the {played[place].name}, takes the trick.",
        [why] + [f"Its aces and tens are worth {worth} when the deal ends."] * bool(worth),
        ["trick"],
        table,
        [played[place]] * (led != reply),
        Posed("Who takes this trick?", deal, goals.who_takes_the_trick(), "trick"),
    )


def bezique_hand(trump: str, cards: str, declared: str = "", rules: Rules = STANDARD) -> Ruling:
    """What a trick's winner may declare. `declared` is their earlier melds, such as "KH QH; QS JD"."""
    suit, held = _suit(trump), _held(cards)
    earlier = "; ".join(_bracketed(meld, held) for meld in _earlier(declared, suit, rules))
    # Only the other side of a position may be named in part.
    deal = position(trump=suit, their_hand=cards, their_melds=earlier, trick=LAST_DRAW, rules=rules)
    table = [one for one in deal.known[1] if one.on_table]
    if len(table) > len(held) or without([one.card for one in table], held):
        raise Impossible("Those melds need more cards than the player holds. Put a played one in brackets.")
    fresh = without(held, [one.card for one in table])
    hand = [*table, *map(Held, fresh)]
    ways = {
        (meld, frozenset(one.card for one in chosen)): chosen
        for meld, chosen in melds.possible(hand, suit, rules)
    }
    allowed = sorted(dict.fromkeys(meld for meld, _ in ways), key=lambda meld: -meld.points)
    reasons, cited = [], ["melds", "declaring"]
    for meld, chosen in melds.possible(list(map(Held, held)), suit, rules):
        if (meld, frozenset(one.card for one in chosen)) not in ways:
            used = [next(one for one in hand if one.card == card) for card, *_ in chosen]
            if objection := melds.objection(used, suit, rules):
                reasons.append(f"Not {meld.phrase}. {objection.reason}")
                cited.insert(0, objection.rule)
    if len(ways) > 1:
        reasons.append("Only one meld may be declared after each trick won.")
    if Card("7", suit) in held:
        when = "in place of a meld" if rules.seven == "exchange" else "as soon as it is dealt or drawn"
        reasons.append(f"The seven of trumps scores {SEVEN}, once only, {when}.")
        cited.append("exchange")
    if gone := re.findall(r"\((.*?)\)", earlier):
        names = listed(dict.fromkeys(f"the {card.name}" for card in pack.hand(" ".join(gone))))
        reasons.append(f"Taken as played since it was declared: {names}.")
    if len(held) == HAND:
        reasons.append(
            "One of these eight must first win a trick: a meld comes from the seven that are left."
        )
    posed: Posed | str = "An exercise needs exactly the seven cards that are left after a trick."
    if len(held) == HAND - 1:
        won = position(trump=suit, hand=cards, melds=earlier, just_won=LAST_DRAW // 2, rules=rules)
        question = "You have won the trick. Score as much as you can now."
        posed = Posed(question, won, goals.most_points(), "hand stock")
    rows = {"On the table": [one.card for one in table], "In hand": list(fresh)}
    offers = listed((f"{meld.phrase} for {meld.points}" for meld in allowed), "or")
    return Ruling(
        f"You may declare {offers}." if allowed else "There is no meld to declare.",
        list(dict.fromkeys(reasons)),
        cited,
        spread(rules, {label: row for label, row in rows.items() if row}, trump=suit),
        [one.card for chosen in ways.values() for one in chosen],
        posed,
    )


def _earlier(declared: str, trump: str, rules: Rules) -> list[str]:
    """Each meld's text. Semicolons split them; so do commas, or nothing, where the cards leave no doubt."""
    if {"marriage", "sequence", "bezique", "four"} & set(words(declared)):
        raise Unreadable("Give the cards of each earlier meld, not its name: KH QH; QS JD.")
    found = []
    for part in filter(words, "" if words(declared) in (["none"], ["no"]) else declared.split(";")):
        pieces = list(filter(words, part.split(",")))
        if all(melds.meld_of(pack.hand(piece), trump, rules) for piece in pieces):
            found += pieces
            continue
        cards, runs = pack.hand(part), list[str]()
        while size := next((n for n in (5, 4, 2) if melds.meld_of(cards[-n:], trump, rules)), 0):
            cards, runs = pack.hand(cards[:-size]), [written(cards[-size:]), *runs]
        found += [part] if cards or "(" in part else runs
    return found


def _bracketed(meld: str, held: Sequence[Card]) -> str:
    """A meld as `position` wants it, with the cards that are no longer held in brackets."""
    gone = without(pack.hand(meld), held)
    return meld if "(" in meld or not gone else f"{written(without(pack.hand(meld), gone))} ({written(gone)})"


def bezique_play_off(trump: str, led: str, cards: str, rules: Rules = STANDARD) -> Ruling:
    """Which of `cards` may be played to `led` once the stock is gone."""
    suit = _suit(trump)
    if not words(led):
        raise Incomplete("Give the card that was led.")
    lead, held = pack.card(led), _held(cards)
    deal = position(trump=suit, led=led, hand=cards, trick=TRICKS + 1 - len(held), rules=rules)
    task = goals.legal_replies().task(deal)
    assert isinstance(task, Select)
    allowed = list(dict.fromkeys(task.answer))
    names = listed((f"the {card.name}" for card in allowed), "or")
    return Ruling(
        "You may play any of these cards."
        if len(task.answer) == len(held) > 1
        else f"You must play {names}.",
        [
            task.judge(task.answer).reason,
            "This is for the last eight tricks. While the stock lasts, any card may be played.",
        ],
        ["play-off"],
        spread(rules, {"Led": [lead], "In hand": held}, trump=suit),
        allowed,
        Posed(
            "The stock is gone. Pick every card that you may play.", deal, goals.legal_replies(), "trick hand"
        ),
    )
