"""Goals about brisques and the score."""

from tutor.bezique import Deal
from tutor.bezique.game import game_winner
from tutor.bezique.pack import BRISQUE, PACK, brisque_points, explain_trick
from tutor.bezique.rules import LAST_DRAW, LAST_TRICK, TRICKS
from tutor.cards import Card
from tutor.errors import Impossible
from tutor.game import check_number
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import PLAYERS, choose, choose_number, face_up, rules_of
from tutor.teaching.goals.bezique.tricks import whole_trick, why_it_loses
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Select, select_all
from tutor.wording import capital, counted


def _tally(spread: Spread) -> tuple[int, int, str]:
    """How many aces and tens are face up, and the same in words."""
    aces, tens = (sum(card.rank == rank for card in face_up(spread)) for rank in ("A", "10"))
    return aces, tens, f"{counted(aces, 'ace')} and {counted(tens, 'ten')}"


@goal
def pick_the_brisques(spread: Spread) -> Select:
    """Pick every ace and ten."""

    def explain(card: Card) -> str:
        if brisque_points([card]):
            return f"The {card.name} is a brisque, like every other {card.rank_name}."
        return f"The {card.name} is worth nothing in a pile of tricks: {card.rank_name}s are not brisques."

    cards = face_up(spread)
    moral = capital(f"{_tally(spread)[2]}, at {BRISQUE} each: {brisque_points(cards)} points.")
    return select_all(cards, lambda card: brisque_points([card]) > 0, explain, moral)


@goal
def count_the_brisques(spread: Spread) -> Choose:
    """Say what the cards are worth in a pile of won tricks."""
    (aces, tens, found), points = _tally(spread), brisque_points(spread.cards)
    kings = sum(card.rank == "K" for card in spread.cards)
    slips = {
        points + step: f"That would take {counted((points + step) // BRISQUE, 'brisque')}. Here are {found}."
        for step in (-BRISQUE, BRISQUE, 2 * BRISQUE)
        if points + step >= 0
    }
    slips[points + BRISQUE * kings] = f"That counts {counted(kings, 'king')} too, but kings are not brisques."
    if aces and tens:
        slips[BRISQUE * aces] = f"That is for the aces alone. The pile also has {counted(tens, 'ten')}."
    return choose_number(slips, points, capital(f"{found}, at {BRISQUE} each, make {points}."))


@goal
def their_brisques(spread: Spread) -> Choose:
    """The spread has all the brisques that you won. Say what your opponent's are worth."""
    ours, whole = brisque_points(face_up(spread)), brisque_points(PACK)
    slips = {
        whole: f"That is every brisque in the pack, and {ours} of those points are yours.",
        ours: f"That is what your own {_tally(spread)[2]} are worth. Your opponent has all the others.",
    }
    if ours <= whole // 2:
        slips[whole // 2 - ours] = "That allows for four aces and four tens, but the pack has eight of each."
    return choose_number(
        slips, whole - ours, f"The pack holds {whole} in brisques. You have {ours}; they have the rest."
    )


@goal
def total_for_the_deal(spread: Spread, declared: int, last_trick: bool = False) -> Choose:
    """Add the brisques in the spread to what you `declared`, and the bonus if you took the `last_trick`."""
    check_number("The points declared", declared, 0, 10_000)
    (aces, tens, found), bonus = _tally(spread), LAST_TRICK * bool(last_trick)
    brisques = BRISQUE * (aces + tens)
    total = declared + brisques + bonus
    slips = {
        total
        - BRISQUE * tens: f"That leaves out {counted(tens, 'ten')}. Tens are brisques, just as aces are.",
        declared + bonus: f"That leaves out your brisques: {found}.",
        brisques + bonus: f"That leaves out the {declared} that you declared. Those points stay scored.",
        total - bonus: f"That leaves out the {LAST_TRICK} for the last trick.",
    }
    extra = f", and {bonus} for the last trick" * bool(bonus)
    return choose_number(slips, total, f"{declared} declared, {brisques} for {found}{extra}: {total}.")


@goal
def who_scores_the_last_trick(deal: Deal) -> Choose:
    """Say who, if anyone, has the bonus for the last trick from the trick on the table."""
    _, led, reply, winner = whole_trick(deal)
    if deal.stage != "over" and (deal.trick, deal.stage) != (LAST_DRAW, "declare"):
        raise Impossible(f"This goal needs trick {LAST_DRAW} or trick {TRICKS}, just played.")
    paying = f"Under these rules the {LAST_TRICK} goes with trick {deal.rules.last_trick}"
    reasons = dict.fromkeys(PLAYERS, why_it_loses(led, reply, deal.trump)) | {
        "Nobody": f"{paying}: this one."
    }
    if deal.trick == deal.rules.last_trick:
        return choose(
            reasons, PLAYERS[winner], f"{explain_trick(led, reply, deal.trump)} {paying}.", conceal=True
        )
    reasons[PLAYERS[winner]] = f"That is who wins it, but this is trick {deal.trick}. {paying}."
    return choose(reasons, "Nobody", f"{paying}, and this is trick {deal.trick}.", conceal=True)


@goal
def who_wins_at_bezique(spread: Spread, yours: int, theirs: int) -> Choose:
    """A deal has ended with these totals. The spread has all the brisques that you won, still to add."""
    for total in (yours, theirs):
        check_number("A total", total, 0, 20_000)
    rules, ours = rules_of(spread), brisque_points(face_up(spread))
    others = brisque_points(PACK) - ours
    totals, again = (yours + ours, theirs + others), "Nobody yet: deal again"
    winner, target = game_winner(totals, rules), f"{rules.target:,}"
    sums = f"You add {ours} and have {totals[0]:,}. They add {others} and have {totals[1]:,}."

    def why_not(seat: int) -> str:
        added = f"With {(ours, others)[seat]} for brisques, {('you', 'they')[seat]} have {totals[seat]:,}"
        if totals[seat] < rules.target:
            return f"{added}, which is short of {target}."
        return f"{added}. That reaches {target}, but it does not beat {totals[1 - seat]:,}."

    reasons = {player: why_not(seat) for seat, player in enumerate(PLAYERS)}
    reasons[again] = f"Add both players' brisques first: someone reaches {target}, and the totals differ."
    if winner is not None:
        both = (
            "Both are there, so the higher total wins." if min(totals) >= rules.target else f"{target} wins."
        )
        return choose(reasons, PLAYERS[winner], f"{sums} {both}")
    why = "Level totals mean another deal." if max(totals) >= rules.target else f"Neither has {target}."
    return choose(reasons, again, f"{sums} {why}")
