"""Goals about choosing well while the stock lasts."""

from tutor.bezique import Deal, Move, melds
from tutor.bezique.melds import FOUR_POINTS, Meld
from tutor.bezique.pack import BRISQUE, beats, brisque_points
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import without
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import card_led, check_playing, check_stock, choose, the
from tutor.teaching.goals.bezique.melds import recipe
from tutor.teaching.goals.bezique.tricks import why_it_loses
from tutor.teaching.tasks import Choose, Play, Verdict, judged


def _broken(deal: Deal, move: Move) -> Meld | None:
    """The richest meld, still to score, that is lost by playing this card."""
    before, after = (
        melds.best_run(hand, deal.trump, deal.rules, 3)
        for hand in (deal.held[0], without(deal.held[0], move.held))
    )
    if sum(meld.points for meld in after) == sum(meld.points for meld in before):
        return None
    return max(without(before, after), key=lambda meld: meld.points)


@goal
def keep_your_melds(deal: Deal) -> Play:
    """Play any card that no meld still to score needs."""
    check_playing(deal)
    check_stock(deal)

    def judge(deal: Deal, move: Move) -> Verdict:
        if meld := _broken(deal, move):
            return judged(
                False, f"Without the {move.card.name} you lose {meld.phrase}, and its {meld.points}."
            )
        past = " The points that it has scored stay yours." * move.held[0].on_table
        return judged(True, f"None of your unscored melds needs the {move.card.name}.{past}")

    return Play(deal, judge)


@goal
def spare_a_card(deal: Deal) -> Play:
    """Play the card that you will miss least, by the books' rules of thumb."""
    check_playing(deal)
    check_stock(deal)
    if deal.trick == LAST_DRAW:
        raise Impossible("This goal needs a draw that can still be melded.")

    def cost(move: Move) -> tuple[int, str]:
        held, card = move.held[0], move.card
        if meld := _broken(deal, move):
            return 6, f"is part of {meld.phrase} that you have yet to score"
        if card in deal.rules.pair and held.levels[melds.BEZIQUES] < 2:
            return 5, "is a bezique card, and could be part of 500 points"
        if card.suit == deal.trump:
            return 4, "is a trump, which can win you a trick when you need one"
        if card.rank == "A" and deal.led and beats(card, deal.led, deal.trump):
            return 4, "would win, but is worth more later: it may catch a ten, or be one of four aces"
        if brisque_points([card]):
            return 4, f"is a brisque, worth {BRISQUE} to whoever takes the trick"
        if card.rank in "KQ" and not held.levels[melds.MARRIAGES]:
            return 3, "could still marry"
        if card.rank in FOUR_POINTS and not held.levels[melds.FOURS]:
            return 2 if card.rank in "KQ" else 1, f"could still be one of four {card.rank_name}s"
        return 0, "can join no new meld, and is neither a brisque nor a trump"

    costs = {move: cost(move) for move in deal.legal_moves()}
    least = min(price for price, _ in costs.values())

    def judge(deal: Deal, move: Move) -> Verdict:
        price, why = costs[move]
        if price > least:
            return judged(False, f"The {move.card.name} {why}. You have a card that you will miss less.")
        return judged(
            True, f"The {move.card.name} {why}{', but your other cards promise more' * bool(price)}."
        )

    return Play(deal, judge)


@goal
def most_brisques(deal: Deal) -> Play:
    """Answer the lead so as to put the most brisques in your own pile."""
    led = card_led(deal)

    def gain(move: Move) -> int:
        return brisque_points([led, move.card]) * (1 if beats(move.card, led, deal.trump) else -1)

    best = max(map(gain, deal.legal_moves()))

    def judge(deal: Deal, move: Move) -> Verdict:
        points = gain(move)
        if beats(move.card, led, deal.trump):
            told = f"The {move.card.name} takes the trick, with {points or 'nothing'} in brisques."
        else:
            told = why_it_loses(led, move.card, deal.trump) + f" That hands them {-points}." * bool(points)
        more = f" You can put {best} in your pile." if best > 0 else " You can give away less."
        safe = " Once in your pile, those points are safe." * (points > 0)
        return judged(points == best, told + (safe if points == best else more))

    return Play(deal, judge)


@goal
def can_you_still_make(deal: Deal, meld: str) -> Choose:
    """Say whether the cards in sight leave you any chance of the sequence or the double bezique."""
    check_stock(deal)
    found = [entry for entry in melds.patterns(deal.trump, deal.rules).items() if entry[1].name == meld]
    if meld not in ("sequence", "double bezique"):
        raise Impossible("The meld must be “sequence” or “double bezique”.")
    (cards, wanted), view = found[0], deal.view(0)
    if any(held.levels[wanted.group] == wanted.level for held in view.held):
        raise Impossible(f"This goal needs {wanted.phrase} that you have not yet scored.")
    lacking = without(cards, view.hand)
    gone = without(lacking, [*view.unseen, *filter(None, [view.turn_up])])
    if not lacking or without(gone, [held.card for held in view.known[1] if held.on_table]):
        raise Impossible("This goal needs missing cards that are unseen, or on your opponent's table.")
    if not gone and len(lacking) > LAST_DRAW - deal.trick:
        raise Impossible("This goal needs enough draws left for the missing cards.")
    needs = f"For {recipe(wanted, deal.trump, deal.rules)} you still need {the(lacking)}."
    if gone:
        moral = f"Their melds hold {the(gone)} that you need, so stop saving cards for {wanted.phrase}."
        return choose(
            {"Yes": f"{needs} The pack has two of each card: look at their melds.", "No": ""}, "No", moral
        )
    reasons = {"Yes": "", "No": f"{needs} The pack has two of each card, and you cannot see them all."}
    return choose(reasons, "Yes", f"You need {the(lacking)}, which may yet come from the stock.")
