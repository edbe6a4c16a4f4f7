"""The rules of Aluette in words, for hints, the rules page and the referee."""

from tutor.aluette.pack import DOUBLES, LUETTES, NICKNAMES
from tutor.aluette.rules import STANDARD, Rules
from tutor.game import Rule
from tutor.wording import listed

OPTION_NAMES = {"game_end": "Game", "chant": "Chant", "mordienne": "Mordienne", "signals": "Signals"}
VALUE_NAMES: dict[object, str] = {
    "five_deals": "five deals",
    "first_to_5": "first team to 5 points",
    "left_and_dealer": "dealer's left and dealer",
    "left_and_partner": "dealer's left and dealer's partner",
    "none": "no chant",
    True: "on",
    False: "off",
}


def rulebook(rules: Rules = STANDARD) -> dict[str, Rule]:
    """The numbered rules, by the names that `Illegal.rule` and `Exercise.rule` use."""
    luettes, doubles = (listed(NICKNAMES[card] for card in cards) for cards in (LUETTES, DOUBLES))
    second = "the dealer" if rules.chant == "left_and_dealer" else "the dealer's partner"
    entries = {
        "pack": (
            "The pack",
            "Aluette uses 48 cards in four suits: coins, cups, batons and swords. Each suit has an ace, two "
            "to nine, a jack, a cavalière and a king. With an ordinary pack, take out the tens; diamonds, "
            "hearts, clubs and spades stand for the suits in that order, and the queen for the cavalière.",
        ),
        "ranking": (
            "The ranking",
            f"There are no trumps. From the top come the four luettes ({luettes}), the four doubles "
            f"({doubles}), the figures (aces, kings, cavalières, jacks) and the bigailles (the other nines, "
            "down to the other threes). Below the named cards, suits make no difference.",
        ),
        "partners": (
            "Partners",
            "Deal cards face up round the table, skipping anyone who has a luette, until all four are out. "
            "Monsieur partners Madame, and le Borgne partners la Vache; partners sit opposite. Madame's "
            "holder deals first, and the deal then passes to the left.",
        ),
        "deal": (
            "The deal",
            "The player on the dealer's right cuts. Deal nine cards each, three at a time, starting on the "
            "dealer's left. Twelve cards are left over.",
        ),
        "chant": (
            "The chant",
            "This table plays without the chant: the twelve spare cards stay unseen."
            if rules.chant == "none"
            else "Each player in turn says whether they agree to the chant, starting on the dealer's left "
            "(this tutorial's convention). One refusal ends it. If all agree, the twelve spare cards go, one "
            f"at a time, to the player on the dealer's left and to {second}. In that order, each discards "
            "any six face down.",
        ),
        "play": (
            "Playing a trick",
            "The player on the dealer's left leads. You may always play any card. The highest card takes "
            "the trick into that player's own pile, and that player leads next.",
        ),
        "spoiled": (
            "Spoiled tricks",
            "If the highest cards tie, even between partners, the trick is spoiled. Nobody takes it, it "
            "still counts as one of the nine, and the same player leads again. A tie lower down changes "
            "nothing.",
        ),
        "winner": (
            "Who wins the deal",
            "Each player counts their own tricks; partners never add theirs. The player with most earns "
            "1 point for the team. If players are level, the first to reach that number wins.",
        ),
        "mordienne": (
            "Mordienne",
            "The deal is worth 2 points if its winner took an unbroken run of tricks ending with the ninth, "
            "and no trick before it. A spoiled trick inside the run, or as the ninth, breaks it. You need "
            "not announce it, and failing costs nothing. One trick is no run (this tutorial's convention)."
            if rules.mordienne
            else "This table plays without mordienne: every deal is worth 1 point.",
        ),
        "all-spoiled": (
            "Nine spoiled tricks",
            "If all nine tricks are spoiled, nobody scores, the deal does not count, and the same dealer "
            "deals again (this tutorial's convention).",
        ),
        "game": (
            "The game",
            "A game is five deals, so the first dealer deals twice. The team with more points wins. If "
            "they are level, play one more deal (this tutorial's convention)."
            if rules.game_end == "five_deals"
            else "The first team to reach 5 points wins the game.",
        ),
        "signals": (
            "Signals",
            "Once the cards are picked up you may signal to your partner at any time, or not at all. "
            "Everyone knows the code; only the moment is secret. Opponents may catch a signal and use it."
            if rules.signals
            else "This table plays without signals.",
        ),
    }
    return {name: Rule(number, *entry) for number, (name, entry) in enumerate(entries.items(), 1)}


def options(rules: Rules) -> dict[str, str]:
    """How `rules` settles each point on which tables differ."""
    return {name: VALUE_NAMES[getattr(rules, field)] for field, name in OPTION_NAMES.items()}
