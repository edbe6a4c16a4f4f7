"""Goals about reading and sending signals."""

from collections.abc import Sequence

from tutor.aluette import Signal, signals
from tutor.aluette.pack import NAMED, called, in_full, in_order
from tutor.aluette.signals import FORMS
from tutor.cards import Card
from tutor.errors import Impossible
from tutor.reading import words
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import cards_of, offered
from tutor.teaching.spread import IDLE_POSES, Position, Spread
from tutor.teaching.tasks import Choose, Option, Select, select_all
from tutor.wording import capital, counted, listed

OPPONENTS = ("Left", "Right")


def _among(among: str) -> Sequence[Signal]:
    words(among)  # refuses what is not text, or is too long, before it is split
    return offered([signals.read(text) for text in among.split(",")])


def _made(spread: Spread) -> dict[str, Signal]:
    if not (made := {label: doing for label, doing in spread.faces if isinstance(doing, Signal)}):
        raise Impossible("This goal needs a face that is making a signal.")
    return made


def _meaning(signal: Signal) -> str:
    return in_full(signal.means) if isinstance(signal.means, Card) else signal.meaning


def _code(signal: Signal) -> str:
    return f"“{capital(str(signal))}” means {_meaning(signal)}."


def _ways(meaning: str) -> str:
    return listed((str(form) for form in FORMS if form.meaning == meaning), "or")


@goal
def read_the_signal(spread: Spread, among: str, pictures: bool = True) -> Choose:
    """Say what the face means. `among` is the signals whose meanings are on offer, split by commas."""
    made, *_ = _made(spread).values()
    choices = _among(among)
    offered([signal.meaning for signal in choices], made.meaning)

    def option(signal: Signal) -> Option:
        card = signal.means if pictures and isinstance(signal.means, Card) else None
        if signal.meaning == made.meaning:
            others = [str(form) for form in FORMS if form.meaning == made.meaning and form != made]
            also = f" You may also {others[0]}." if others else ""
            return Option(signal.meaning, True, _code(made) + also, card)
        why = f"For {signal.meaning}, a player would {_ways(signal.meaning)}. This signal is “{made}”."
        return Option(signal.meaning, False, why, card)

    return Choose([option(signal) for signal in choices])


@goal
def pick_the_signalled_cards(spread: Spread) -> Select:
    """Select every card that one of the faces is signalling."""
    cards, told = cards_of(spread), {signal.means: signal for signal in _made(spread).values()}
    if any(means not in cards for means in told):
        raise Impossible("Each signal must stand for one of the cards on the table.")

    def explain(card: Card) -> str:
        if card in told:
            return f"One of the signals is “{told[card]}”. Which card is that?"
        if card not in NAMED:
            return f"The {card.name} has no signal of its own."
        return f"For {called(card)}, a player would {_ways(called(card))}. No picture shows that."

    return select_all(cards, told.__contains__, explain, " ".join(map(_code, told.values())))


@goal
def who_is_signalling(spread: Spread, about: str) -> Choose:
    """Say which face is signalling `about`: a named card, or any form of a signal."""
    made, wanted = _made(spread), signals.read(about).meaning
    offered([signal.meaning for signal in made.values()], wanted)
    return Choose(
        [
            Option(
                label,
                signal.meaning == wanted,
                f"{label}'s signal is “{signal}”, which means {_meaning(signal)}.",
            )
            for label, signal in made.items()
        ]
    )


@goal
def send_a_signal(position: Position, among: str, best: bool = False) -> Choose:
    """Choose a drawing that is true of your hand or, with `best`, that tells of its strongest card."""
    hand = in_order(cards_of(position))
    aces = counted(sum(card.rank == "ace" for card in hand), "ace")

    def fault(signal: Signal) -> str:
        if signal.means == "mordienne":
            return "That tells of a plan, not of what you hold."
        if not signal.true_of(hand):
            truths = {"aces": f"You hold {aces}.", "weak": f"But you hold {called(hand[0])}."}
            return truths.get(str(signal.means), "You do not hold that card.")
        if best and hand[0] in NAMED and signal.means != hand[0]:
            return "That is true, but you hold something stronger."
        return ""

    def option(signal: Signal) -> Option:
        truths = {"aces": "That is just how many you hold.", "weak": "You have no named card and no ace."}
        true = truths.get(str(signal.means), "It is your strongest card." if best else "You hold that card.")
        return Option(str(signal), not fault(signal), f"{_code(signal)} {fault(signal) or true}", signal)

    task = Choose([option(signal) for signal in _among(among)])
    if not task.solution:
        raise Impossible("None of the signals on offer suits this hand.")
    return task


def _watching(spread: Spread) -> list[str]:
    faces = dict(spread.faces)
    if set(faces) != {*OPPONENTS, "Partner"} or any(doing not in IDLE_POSES for doing in faces.values()):
        raise Impossible("This goal needs the faces Left, Partner and Right, each “rest” or “look-away”.")
    return [name for name, doing in faces.items() if doing == "rest"]


@goal
def pick_the_moment(spread: Spread) -> Choose:
    """Signal now, or wait? A face at "rest" is watching you."""
    watching = _watching(spread)
    risks = {name: f"{name} is watching you, and would catch it." for name in OPPONENTS if name in watching}
    if "Partner" not in watching:
        risks["Partner"] = "Partner is looking at their cards, and would miss it."
    clear = "Partner is watching you, and both opponents are looking at their cards."

    def wait(name: str, until: str, already: str) -> Option:
        why = (
            f"{risks[name]} A moment's patience costs nothing." if name in risks else f"{name} is {already}."
        )
        return Option(f"Wait for {name} to {until}", name in risks, why)

    return Choose(
        [
            wait("Left", "look away", "already looking away"),
            wait("Partner", "look at you", "already watching you"),
            wait("Right", "look away", "already looking away"),
            Option("Signal now", not risks, " ".join(risks.values()) or clear),
        ]
    )


@goal
def who_reads_your_signal(spread: Spread) -> Choose:
    """Say who would understand a signal made now. Partner must be watching."""
    if "Partner" not in (watching := _watching(spread)):
        raise Impossible("This goal needs Partner to be watching.")

    def option(text: str, *catchers: str) -> Option:
        if missed := [name for name in OPPONENTS if name in watching and name not in catchers]:
            away = "".join(f"{name} is looking away. " for name in catchers if name not in watching)
            why = f"{away}{missed[0]} is watching, and the code is no secret: every player knows it."
            return Option(text, False, why)
        if away_now := [name for name in catchers if name not in watching]:
            return Option(text, False, f"{away_now[0]} knows the code, but is looking away and sees nothing.")
        seen = f"{capital(listed(watching))} can see you, and everyone knows the code."
        return Option(text, True, f"{seen} Only the moment can be kept secret.")

    pairs = (option(f"Partner and {name}", name) for name in OPPONENTS)
    return Choose([option("Only Partner"), *pairs, option("All three", *OPPONENTS)])
