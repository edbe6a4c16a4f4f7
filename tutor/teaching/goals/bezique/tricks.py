"""Goals about taking tricks."""

from tutor.bezique import Deal, Move
from tutor.bezique.board import Trick
from tutor.bezique.pack import STRENGTH, beats, explain_trick
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import FRENCH_SUITS, Card
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import card_led, choose_player
from tutor.teaching.goals.bezique.ranking import outranks
from tutor.teaching.tasks import Choose, Play, Select, Verdict, judged, select_all


def whole_trick(deal: Deal) -> Trick:
    if deal.led or not deal.last_trick:
        raise Impossible("This goal needs a whole trick: a card led, and the reply.")
    return deal.last_trick


def why_it_loses(led: Card, reply: Card, trump: str) -> str:
    """The trick, told from the side of the losing card."""
    if led == reply:
        return f"The second {led.name} only equals the first, and it must be higher to win."
    winner, loser = (reply, led) if beats(reply, led, trump) else (led, reply)
    if led.suit == reply.suit:
        return outranks(winner, loser)
    high = "is high, but it " if loser.rank in {"A", "10", "K"} and STRENGTH[loser] > STRENGTH[winner] else ""
    if winner.suit == trump:
        return f"The {loser.name} {high}is not a trump. Any trump beats it, and the {winner.name} is one."
    return (
        f"The {reply.name} {high}is in the wrong suit: {led.suit_name} were led and "
        f"{FRENCH_SUITS[trump]} are trumps, so the {led.name} keeps the trick."
    )


def about_reply(led: Card, reply: Card, trump: str) -> str:
    return (explain_trick if beats(reply, led, trump) else why_it_loses)(led, reply, trump)


@goal
def who_takes_the_trick(deal: Deal) -> Choose:
    """Say who wins the two cards on the table."""
    _, led, reply, winner = whole_trick(deal)
    return choose_player(winner, explain_trick(led, reply, deal.trump), why_it_loses(led, reply, deal.trump))


@goal
def who_draws_first(deal: Deal) -> Choose:
    """Say who takes the top card of the stock after this trick."""
    _, led, reply, winner = whole_trick(deal)
    if deal.stage != "declare":
        raise Impossible("This goal needs a trick after which there is a draw.")
    then = (
        ", and the loser takes the turn-up." if deal.trick == LAST_DRAW else ", and leads to the next trick."
    )
    moral = f"{explain_trick(led, reply, deal.trump)} The winner draws first{then}"
    return choose_player(winner, moral, f"{why_it_loses(led, reply, deal.trump)} The loser draws second.")


@goal
def who_gets_the_turn_up(deal: Deal) -> Choose:
    """Say who draws the turn-up, after the last trick with a draw."""
    _, led, reply, winner = whole_trick(deal)
    if (deal.trick, deal.stage) != (LAST_DRAW, "declare") or not deal.turn_up:
        raise Impossible(f"This goal needs trick {LAST_DRAW}, just played.")
    trick = explain_trick(led, reply, deal.trump)
    moral = (
        f"{trick} The winner takes the last face-down card, which leaves the loser the {deal.turn_up.name}."
    )
    why_not = f"{trick} The winner draws first, and has no choice: it must be the face-down card."
    return choose_player(1 - winner, moral, why_not)


@goal
def take_the_trick(deal: Deal) -> Play:
    """Play any card that beats the one led."""
    led = card_led(deal)

    def judge(deal: Deal, move: Move) -> Verdict:
        won, reason = beats(move.card, led, deal.trump), about_reply(led, move.card, deal.trump)
        if deal.trick == LAST_DRAW and (waiting := deal.view(0).waiting(1)):
            reason += (
                f" They {'have lost their last chance to' if won else 'can now'} score {waiting[0].phrase}."
            )
        return judged(won, reason)

    return Play(deal, judge)


@goal
def cards_that_win(deal: Deal) -> Select:
    """Pick every card that would beat the one led."""
    led = card_led(deal)
    higher = f"a higher card in {led.suit_name}"
    moral = f"To beat the {led.name} takes {higher}{'' if led.suit == deal.trump else ', or any trump'}."
    return select_all(
        deal.hand(0),
        lambda card: beats(card, led, deal.trump),
        lambda card: about_reply(led, card, deal.trump),
        moral,
    )


@goal
def legal_replies(deal: Deal) -> Select:
    """Pick every card that may be played to the one led."""
    led, moves = card_led(deal), deal.legal_moves()
    legal = {move.card for move in moves}
    suits = {card.suit for card in legal}
    if not deal.play_off:
        duty = "While the stock lasts you may play any card, whatever was led."
    elif suits == {led.suit} and not deal.rules.must_win:
        duty = (
            f"You must follow suit, but under these rules any of your {led.suit_name} will do, high or low."
        )
    elif suits == {led.suit} and beats(moves[0].card, led, deal.trump):
        duty = f"You must follow suit and, since you can, beat the {led.name}."
    elif suits == {led.suit}:
        duty = f"None of your {led.suit_name} beats the {led.name}, but you must still follow suit."
    elif suits == {deal.trump}:
        duty = f"You have no {led.suit_name}, so you must play a trump, and any trump will do."
    else:
        duty = "You can neither follow suit nor play a trump, so any card will do."

    def explain(card: Card) -> str:
        if card in legal:
            return f"The {card.name} is allowed. {duty}"
        if card.suit == led.suit:
            return (
                f"The {card.name} follows suit, but does not beat the {led.name}. You hold a card that does."
            )
        if led.suit not in suits:
            return (
                f"The {card.name} is not a trump. With no {led.suit_name}, you must play a trump if you can."
            )
        trump = "is a trump, but it " if card.suit == deal.trump else ""
        return f"The {card.name} {trump}does not follow suit, and you hold {led.suit_name}."

    return select_all(deal.hand(0), legal.__contains__, explain, duty)
