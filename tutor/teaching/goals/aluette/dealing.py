"""Goals about partners, the deal and the chant."""

from collections.abc import Sequence

from tutor.aluette import Deal
from tutor.aluette.game import MADAME, PARTNER_CARD
from tutor.aluette.pack import LUETTES, STRENGTH, called, explain_pair, in_full, in_order
from tutor.aluette.rules import EXTRA, SEAT_NAMES, SEATS, TRICKS, chanters, left_of, partner_of, right_of
from tutor.cards import Card, without
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import cards_of, players, who
from tutor.teaching.spread import Position, Spread
from tutor.teaching.tasks import Choose, Option, Select, Verdict, judged
from tutor.wording import capital, counted, listed

PLACES = ("the dealer", "on the dealer's left", "opposite the dealer", "on the dealer's right")
JOBS = {
    "cuts": (right_of, "The cut is made on that side, and the cards then go round the other way."),
    "gets cards first": (left_of, "The cards go round clockwise, so they reach the dealer last."),
    "deals next": (left_of, "The deal passes clockwise, one seat at a time."),
    "speaks first": (left_of, "By this tutorial's convention, the chant is asked in the order of dealing."),
    "leads first": (left_of, "The first card is played by whoever was dealt to first."),
}


def _drawn(spread: Spread) -> dict[str, Card | None]:
    """Each player's luette, from a row of cards for each player."""
    cards_of(spread)
    if len(spread.rows) != len(SEATS) or any(
        card in LUETTES for row in spread.rows for card in row.cards[:-1]
    ):
        raise Impossible("This goal needs a row for each of four players, with no card after a luette.")
    return {row.label: next((card for card in row.cards if card in LUETTES), None) for row in spread.rows}


def _all_drawn(spread: Spread) -> dict[str, Card]:
    drawn = {name: card for name, card in _drawn(spread).items() if card}
    if len(drawn) < len(SEATS):
        raise Impossible("This goal needs all four luettes to have been drawn.")
    return drawn


@goal
def find_the_partner(spread: Spread) -> Choose:
    """After the draw, a row for each player: say who partners the first."""
    (first, own), *others = _all_drawn(spread).items()

    def option(name: str, card: Card) -> Option:
        pair = f"{name} drew {called(card)}, who goes with {called(PARTNER_CARD[card])}"
        if card == PARTNER_CARD[own]:
            return Option(name, True, f"{pair}. So {first} and {name} sit opposite each other.")
        return Option(name, False, f"{pair}. But {first} drew {called(own)}.")

    return Choose([option(name, card) for name, card in others])


@goal
def find_the_first_dealer(spread: Spread) -> Choose:
    """After the draw, a row for each player: say who deals first."""

    def reason(name: str, card: Card) -> str:
        if card == MADAME:
            return f"{name} drew {in_full(card)}, and Madame's holder always deals first."
        strong = "the strongest card, but strength does not choose the dealer"
        return (
            f"{name} drew {called(card)}, {strong if card == LUETTES[0] else 'which only settles partners'}."
        )

    return Choose([Option(name, c == MADAME, reason(name, c)) for name, c in _all_drawn(spread).items()])


@goal
def continue_the_draw(spread: Spread) -> Choose:
    """During the draw, a row for each player in dealing order: say who gets the next card."""
    drawn, sizes = _drawn(spread), {row.label: len(row.cards) for row in spread.rows}
    if not (waiting := [name for name, card in drawn.items() if not card]):
        raise Impossible("The draw is over: all four luettes are out.")
    due = min(waiting, key=sizes.__getitem__)

    def reason(name: str) -> str:
        if card := drawn[name]:
            return f"{name} already has a luette, {called(card)}, and so gets no more cards."
        if name == due:
            return f"{name} has no luette yet, and is the next such player round the table."
        return f"{name} has no luette yet, but it is someone else's turn first."

    return Choose([Option(name, name == due, reason(name)) for name in drawn])


def _sits(seat: int, dealer: int) -> str:
    return f"{who(seat)} {'is' if seat else 'are'} {PLACES[(seat - dealer) % 4]}"


@goal
def which_player(deal: Deal, job: str) -> Choose:
    """Say who "cuts", "gets cards first", "deals next", "speaks first" or "leads first"."""
    if job not in tuple(JOBS):
        raise Impossible(f"The job must be {listed((f'“{name}”' for name in JOBS), 'or')}.")
    neighbour, moral = JOBS[job]
    due = neighbour(deal.dealer)

    def reason(seat: int) -> str:
        way = "clockwise" if neighbour is left_of else "anticlockwise"
        wanted = f"Go one seat {way} from the dealer. Clockwise is {', '.join(SEAT_NAMES)}."
        return f"{_sits(seat, deal.dealer)}. {moral if seat == due else wanted}"

    return Choose(players(due, reason), conceal=True)


@goal
def who_draws_in_the_chant(deal: Deal, all_agree: bool = True) -> Choose:
    """Say who gets the twelve spare cards, if all agree or if one player refuses."""
    if deal.stage != "chant":
        raise Impossible("This goal needs a deal in which the chant is being asked.")
    dealer, left = deal.dealer, left_of(deal.dealer)
    due = set(chanters(dealer, deal.rules)) if all_agree else set()

    def reason(seats: Sequence[int]) -> str:
        if set(seats) == due:
            if not due:
                return "One refusal ends the chant. The twelve stay unseen, and everyone keeps their nine."
            places = listed(_sits(seat, dealer) for seat in seats)
            return f"{capital(places)}. Each takes six cards, then discards six."
        if not seats:
            return "Nobody refused, so the chant goes ahead and the twelve spare cards are handed out."
        if len(seats) == len(SEATS):
            return "Everyone has a say in the chant, but only two players ever get cards from it."
        if not due:
            return (
                f"{capital(listed(map(who, sorted(seats))))} get nothing: the chant needs all four to agree."
            )
        return f"{capital(_sits(min(set(seats) - due), dealer))}, and at this table that seat gets no cards."

    groups = sorted([(left, dealer), (left, partner_of(dealer)), (dealer, right_of(dealer))], key=sorted)
    texts: dict[tuple[int, ...], str] = {seats: capital(listed(map(who, sorted(seats)))) for seats in groups}
    everyone = {tuple(SEATS): "All four players", **texts, (): "Nobody"}
    return Choose([Option(text, set(s) == due, reason(s)) for s, text in everyone.items()], conceal=True)


@goal
def discard_the_weakest(position: Position) -> Select:
    """After the chant, select six cards to discard so as to keep the strongest nine."""
    hand = cards_of(position, TRICKS + EXTRA, TRICKS + EXTRA)

    def judge(picked: Sequence[Card]) -> Verdict:
        if len(picked) != EXTRA:
            left = counted(len(hand) - len(picked), "card")
            return judged(False, f"That would leave you {left}. Discard six, to keep nine.")
        thrown, kept = in_order(picked)[0], in_order(without(hand, picked))[-1]
        if STRENGTH[thrown] > STRENGTH[kept]:
            return judged(False, f"That is allowed, but you can keep better. {explain_pair(thrown, kept)}")
        return judged(True, f"Your weakest card is now {called(kept)}, and nothing you let go beats it.")

    return Select(hand, in_order(hand)[TRICKS:], judge)
