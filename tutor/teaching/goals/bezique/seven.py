"""Goals about the seven of trumps."""

from tutor.bezique import Deal
from tutor.bezique.melds import Held
from tutor.bezique.pack import beats
from tutor.bezique.rules import SEVEN
from tutor.cards import FRENCH_SUITS, Card
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import card_led, choose, face_up, rules_of
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Select, select_all

EXCHANGE, SHOW, NOTHING = "Exchange it for the turn-up", "Show it and keep it", "Nothing just now"
NO_EXCHANGE = "Under these rules there is no exchange: the seven is shown as soon as you get it."


def _has_scored(deal: Deal) -> bool:
    if deal.seven not in deal.hand(0):
        raise Impossible("This goal needs you to hold the seven of trumps.")
    return Held(deal.seven) not in deal.held[0]


@goal
def find_the_dix(spread: Spread) -> Select:
    """Pick every seven of trumps."""
    if not spread.trump:
        raise Impossible("This goal needs a spread that says what trumps are.")
    dix = Card("7", spread.trump)

    def explain(card: Card) -> str:
        if card == dix:
            return f"Each {dix.name} is a dix, and the pack has two."
        if card.rank == "7":
            return f"The {card.name} is a seven, but trumps are {FRENCH_SUITS[dix.suit]}."
        return f"The {card.name} is {'a trump, but ' * (card.suit == dix.suit)}not a seven."

    return select_all(
        face_up(spread), dix.__eq__, explain, f"The {dix.name} is the lowest trump, but worth {SEVEN}."
    )


@goal
def seven_just_drawn(spread: Spread) -> Choose:
    """Say what you can do at once with the first card, a seven of trumps that you have just drawn."""
    seven = face_up(spread)[0]
    if seven != Card("7", spread.trump):
        raise Impossible("This goal needs the seven of trumps as its first card.")
    if rules_of(spread).seven == "at_once":
        reasons = {
            EXCHANGE: NO_EXCHANGE,
            SHOW: "",
            NOTHING: f"Here the {seven.name} need not wait for a trick.",
        }
        return choose(reasons, SHOW, f"You show the {seven.name} at once, score {SEVEN}, and keep it.")
    reasons = {
        EXCHANGE: f"An exchange comes before the draw, so the {seven.name} is too late for this trick.",
        SHOW: f"Under these rules, just drawing the {seven.name} scores nothing.",
        NOTHING: "",
    }
    return choose(reasons, NOTHING, f"The {seven.name} waits until you win another trick, or play it.")


@goal
def use_the_seven(deal: Deal) -> Choose:
    """Say how your seven of trumps can score after this trick, if it can."""
    if deal.stage != "declare" or not deal.turn_up:
        raise Impossible("This goal needs a trick just played, before the draw.")
    seven, turn_up = deal.seven.name, deal.turn_up.name
    if _has_scored(deal):
        once = f"Your {seven} has had its {SEVEN}, and each seven scores only once."
        no_swap = NO_EXCHANGE if deal.rules.seven == "at_once" else f"The turn-up stays where it is. {once}"
        reasons = {EXCHANGE: no_swap, SHOW: f"You have shown it already. {once}", NOTHING: ""}
        return choose(reasons, NOTHING, f"{once} It is now just a small trump.")
    if deal.to_move != 0:
        reasons = {
            EXCHANGE: f"You lost this trick, and only its winner may take the {turn_up}.",
            SHOW: f"Showing the {seven} takes a won trick too, and this one is your opponent's.",
            NOTHING: "",
        }
        return choose(reasons, NOTHING, f"Your opponent won the trick, so the {seven} has to wait.")
    reasons = {
        EXCHANGE: f"The turn-up is a {seven} too, so there is nothing to gain by swapping them.",
        SHOW: f"You show it only when the turn-up is the other seven. This turn-up is the {turn_up}.",
        NOTHING: f"You won the trick, and your {seven} has not scored yet. It can have its {SEVEN} now.",
    }
    if deal.turn_up == deal.seven:
        return choose(
            reasons, SHOW, f"With its twin turned up, you show the {seven} for {SEVEN} and keep it."
        )
    return choose(reasons, EXCHANGE, f"You score {SEVEN}, and the {turn_up} joins your hand.")


@goal
def score_for_playing_the_seven(deal: Deal) -> Choose:
    """Say what your seven of trumps scores if you play it to the card led."""
    led, seven = card_led(deal), deal.seven.name
    never, winning, always = "Nothing", f"{SEVEN}, but only if it wins", f"{SEVEN}, win or lose"
    if _has_scored(deal) or deal.play_off:
        why = "it is too late once the stock is gone" if deal.play_off else "it scored when you showed it"
        reasons = {
            never: "",
            winning: f"Beating the {led.name} or not makes no difference: {why}.",
            always: f"Playing this {seven} brings nothing: {why}.",
        }
        return choose(reasons, never, f"The {seven} is now just a small trump: {why}.")
    result = "beats" if beats(deal.seven, led, deal.trump) else "loses to"
    reasons = {
        never: f"This {seven} has not scored yet, and playing it is one way to make it score.",
        winning: f"An exchange needs a won trick, but playing the {seven} does not.",
        always: "",
    }
    return choose(
        reasons, always, f"The {seven} {result} the {led.name}, and scores {SEVEN} just for being played."
    )
