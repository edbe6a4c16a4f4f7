"""Goals about knowing a meld when you see one."""

from tutor.bezique import HOUSE, STANDARD, Deal, Rules, melds, moves, pack
from tutor.bezique.melds import BEZIQUES, FOURS, MARRIAGES, Held, Meld
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import FRENCH_SUITS, Card, without
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import check_stock, choose, choose_number, face_up, rules_of, the
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option, Select, select_all
from tutor.wording import counted, listed

MAX_OFFERED = 8


def recipe(meld: Meld, trump: str, rules: Rules) -> str:
    """The meld by name, with the cards that it takes."""
    cards = {
        "marriage": "a king and queen of one plain suit",
        "royal marriage": f"the king and queen of trumps, here {FRENCH_SUITS[trump]}",
        "sequence": f"the ace, ten, king, queen and jack of trumps, here {FRENCH_SUITS[trump]}",
        "bezique": the(rules.pair),
        "double bezique": the(rules.pair * 2),
    }
    return f"{meld.phrase} ({cards.get(meld.name, 'in any suits')})"


@goal
def name_the_meld(spread: Spread) -> Choose:
    """Say what the cards score when declared together: perhaps nothing."""
    cards, rules, trump = face_up(spread, 2, 5), rules_of(spread), spread.trump
    if not trump:
        raise Impossible("This goal needs a spread that says what trumps are.")
    made = melds.meld_of(cards, trump, rules)
    near_bezique = {*cards} & {*rules.pair, *STANDARD.pair, *HOUSE.pair}
    rivals: dict[int, dict[str, None]] = {}
    for pattern, meld in melds.patterns(trump, rules).items():
        if len(pattern) == len(cards) + (len(cards) == 3) and (near_bezique or meld.group != BEZIQUES):
            rivals.setdefault(meld.points, {})[recipe(meld, trump, rules)] = None
    ranks = {card.rank_name for card in cards}
    here = f"These are {counted(len(cards), *ranks) if len(ranks) == 1 else the(cards)}."
    if objection := melds.objection([*map(Held, cards)], trump, rules):
        here = objection.reason
    slips = {points: f"{points} is for {listed(names, 'or')}. {here}" for points, names in rivals.items()}
    if len(cards) == 5:
        slips[rules.sequence + 40] = "That adds 40 for a king and queen, but one declaration scores one meld."
    if not made:
        return choose_number(slips, 0, here)
    slips[0] = f"They do score. Look for {recipe(made, trump, rules)}."
    return choose_number(slips, made.points, f"They make {recipe(made, trump, rules)}: {made.points} points.")


@goal
def may_you_declare(deal: Deal, cards: str) -> Choose:
    """Say whether you may declare `cards` now."""
    if deal.stage != "declare":
        raise Impossible("This goal needs a trick just played, before the draw.")
    move = moves.read(f"declare {cards}", deal.held[0], deal.trump, deal.rules)
    named = the(held.card for held in move.held)
    objection = deal.objection(deal.held[0], move)
    refusal = "Your opponent won this trick, and only the winner may declare." if deal.to_move else ""
    if (refusal := refusal or (objection.reason if objection else "")) or not move.meld:
        reasons = {"Yes": f"{refusal} Nothing would be scored for {named}.", "No": ""}
        return choose(reasons, "No", refusal)
    if used := [held.card for held in move.held if held.on_table]:
        why = f"Scoring in a different meld does not use up {the(used)}."
    elif deal.trick == LAST_DRAW:
        why = f"Declaring comes before the draw, so the winner of trick {LAST_DRAW} has one last chance."
    else:
        why = "You won the trick, and none of these cards has scored yet."
    reasons = {"Yes": "", "No": f"Nothing stops {named} from making {move.meld.phrase}. {why}"}
    return choose(reasons, "Yes", f"{why} You score {move.meld.points} for {move.meld.phrase}.")


@goal
def best_card_to_draw(deal: Deal, among: str) -> Choose:
    """Choose, from `among`, the card that would complete the richest meld."""
    check_stock(deal)
    cards, hand = list(dict.fromkeys(pack.hand(among))), deal.held[0]
    if not 2 <= len(cards) <= MAX_OFFERED:
        raise Impossible(f"This goal offers 2 to {MAX_OFFERED} different cards.")

    def completed(card: Card) -> Meld | None:
        ways = melds.possible([*hand, Held(card)], deal.trump, deal.rules)
        new = (meld for meld, chosen in ways if without(chosen, hand))
        return max(new, key=lambda meld: meld.points, default=None)

    def why_none(card: Card) -> str:
        unused = [Held(held.card) for held in hand]
        for _, chosen in melds.possible([*unused, Held(card)], deal.trump, deal.rules):
            if Held(card) in chosen:
                partners = without((held.card for held in chosen), [card])
                tried = [*moves.pick(hand, [(one, False) for one in partners], None), Held(card)]
                if objection := melds.objection(tried, deal.trump, deal.rules):
                    return f"The {card.name} would be no use with {the(partners)}. {objection.reason}"
                return f"The {card.name} adds no new meld: you already hold its twin."
        if any(held.card in deal.rules.pair for held in hand) and card.rank in {"K", "Q", "J"}:
            pair = listed(f"the {one.name}" for one in deal.rules.pair)
            if card not in deal.rules.pair and not any(held.on_table for held in hand):
                return f"The {card.name} completes nothing. It has no place in a bezique, which is {pair}."
        if card.rank in "KQ":
            spouse = Card("Q" if card.rank == "K" else "K", card.suit)
            return f"The {card.name} completes nothing: to marry, it needs the {spouse.name}."
        alike = counted(1 + sum(held.card.rank == card.rank for held in hand), card.rank_name)
        useless = "" if card.rank in melds.FOUR_POINTS else f", and {card.rank_name}s make no four"
        return f"The {card.name} completes nothing. You would have {alike}{useless}."

    found = {card: completed(card) for card in cards}
    best = max((meld.points for meld in found.values() if meld), default=None)

    def option(card: Card, meld: Meld | None) -> Option:
        if not meld:
            return Option(str(card), False, why_none(card), card)
        more = "" if meld.points == best else " Another of these cards would bring more."
        return Option(
            str(card), not more, f"The {card.name} completes {meld.phrase}, for {meld.points}.{more}", card
        )

    return Choose([option(card, meld) for card, meld in found.items()])


@goal
def free_to_marry(deal: Deal) -> Select:
    """Pick every king and queen that could still score in a marriage, given a partner."""
    check_stock(deal)
    hand = {held.card: held for held in deal.held[0]}
    if any(held != hand[held.card] for held in deal.held[0]):
        raise Impossible("This goal cannot tell apart twins that have scored differently.")

    def explain(card: Card) -> str:
        levels = hand[card].levels
        if card.rank not in "KQ":
            return f"The {card.name} is neither a king nor a queen."
        if levels[MARRIAGES]:
            return (
                f"The {card.name} has scored in a {hand[card].scored_in(MARRIAGES)}, so it cannot marry now."
            )
        if not any(levels):
            return f"The {card.name} has not scored at all, so it is free to marry."
        past = listed(hand[card].scored_in(group) for group in (BEZIQUES, FOURS) if levels[group])
        return f"The {card.name} has scored only in {past}, so it is free to marry."

    moral = "Only a marriage or a sequence stops a card from marrying. Melds of the other classes do not."
    return select_all(
        deal.hand(0), lambda card: card.rank in "KQ" and not hand[card].levels[MARRIAGES], explain, moral
    )
