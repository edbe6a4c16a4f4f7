from collections.abc import Iterator
from dataclasses import replace

from tutor.aluette import Rules
from tutor.aluette.pack import LUETTES, NAMED
from tutor.cards import written
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread, spread

TITLE = "Reading signals"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    rules = replace(rules, signals=True)

    def partner(*signals: str, cards: str = "") -> Spread:
        labels = ("Partner, first", "Partner, next", "Partner, last") if signals[1:] else ("Partner",)
        return spread(rules, cards, faces=dict(zip(labels, signals, strict=False)))

    def either(first: str, second: str, card: str) -> Spread:
        return spread(rules, card, faces={"Partner": first, "Partner, another way": second})

    yield Demo(
        "signals-for-the-luettes",
        "The luettes are told with the face",
        [
            Step(
                "Partner looks up, without moving the head: “I hold Monsieur.”",
                partner("look up", cards="3-coins"),
            ),
            Step("For Madame, lean the head to one side, or smirk.", either("lean", "smirk", "3-cups")),
            Step("For le Borgne, the one-eyed man, wink.", partner("wink", cards="2-coins")),
            Step("For la Vache, pout like a cow, or purse the lips.", either("pout", "purse", "2-cups")),
        ],
    )
    yield Exercise(
        "read-the-wink",
        "Which card is your partner telling you about?",
        spread(rules, faces={"Partner": "wink"}),
        goal=goals.read_the_signal("look up, lean, wink, pout"),
        rule="signals",
        hints=("Look at the eyes.", "One of these nicknames means “the one-eyed man”."),
    )
    yield Exercise(
        "read-two-faces",
        "Partner makes two signals. Pick the two cards that Partner holds.",
        partner("pout", "look up", cards=written(LUETTES)),
        goal=goals.pick_the_signalled_cards(),
        rule="signals",
        hints=(
            "Watch the mouth in the first picture and the eyes in the second.",
            "Up is where the top card is.",
        ),
    )
    yield Exercise(
        "read-the-smirk",
        "What is Partner telling you now?",
        partner("smirk"),
        goal=goals.read_the_signal("look up, lean, wink, pout", pictures=False),
        rule="signals",
        hints=("One corner of the mouth is raised.", "Leaning the head would say the same thing."),
    )
    yield Exercise(
        "who-holds-la-vache",
        "All three are signalling at once. Who holds la Vache?",
        spread(rules, faces={"Left": "lean", "Partner": "wink", "Right": "purse"}),
        goal=goals.who_is_signalling("la Vache"),
        rule="signals",
        hints=("La Vache is told with the mouth.", "Think of a cow saying “moo”."),
    )
    yield Demo(
        "signals-for-the-doubles",
        "The doubles are told with the fingers",
        [
            Step("For Grand Neuf, the big nine, show the thumb.", partner("thumb", cards="9-cups")),
            Step(
                "For Petit Neuf, the little nine, show the little finger.", partner("little", cards="9-coins")
            ),
            Step(
                "For Deux de chêne, show the index finger, next to the thumb. Some use the middle finger.",
                partner("index", cards="2-batons"),
            ),
            Step(
                "For Deux d'écrit, show the ring finger, or pretend to write. The pencil is only "
                "there to help "
                "you: real players just mime.",
                either("ring", "write", "2-swords"),
            ),
        ],
    )
    doubles = "index, little, write, thumb"
    yield Exercise(
        "read-the-thumb",
        "Which double does Partner hold?",
        partner("thumb"),
        goal=goals.read_the_signal(doubles, pictures=False),
        rule="signals",
        hints=("This is the thickest of the fingers.", "“Grand” means big, and “petit” means little."),
    )
    yield Exercise(
        "read-the-ring-finger",
        "Look closely. Which double is it this time?",
        partner("ring"),
        goal=goals.read_the_signal(doubles, pictures=False),
        rule="signals",
        hints=(
            "The raised finger is next to the little one.",
            "Pretending to write would say the same thing.",
        ),
    )
    yield Exercise(
        "who-holds-petit-neuf",
        "Three players, three fingers. Who holds Petit Neuf?",
        spread(rules, faces={"Left": "little", "Partner": "index", "Right": "ring"}),
        goal=goals.who_is_signalling("Petit Neuf"),
        rule="signals",
        hints=("The name means “little nine”.", "Look for the finger farthest from the thumb."),
    )
    yield Demo(
        "three-more-signals",
        "Aces, bad news and big plans",
        [
            Step(
                "Open the mouth once for each ace. Here is one ace.", partner("open once", cards="ace-cups")
            ),
            Step(
                "Two pictures mean that the mouth opened twice: two aces.",
                partner("open twice", cards="ace-cups ace-swords"),
            ),
            Step(
                "A shrug says: “My hand is useless.” Here that means no named card and no ace.",
                partner("shrug"),
            ),
            Step("A bitten lip says: “I am going for mordienne.”", partner("bite")),
        ],
    )
    yield Exercise(
        "count-the-aces",
        "What is Partner telling you? Each picture is one movement.",
        partner("open three times"),
        goal=goals.read_the_signal(
            "open once, open twice, open three times, open four times, pout", pictures=False
        ),
        rule="signals",
        hints=("The mouth is wide open, not pouting.", "Each time the mouth opens, add another ace."),
    )
    yield Exercise(
        "read-a-single-gape",
        "Partner does this just once. What does it mean?",
        partner("open once"),
        goal=goals.read_the_signal("purse, open once, open twice, shrug", pictures=False),
        rule="signals",
        hints=("Pursed lips stay closed. Are these?", "This signal counts something: one movement for each."),
    )
    yield Exercise(
        "read-the-bitten-lip",
        "What does Partner mean by this?",
        partner("bite"),
        goal=goals.read_the_signal("shrug, smirk, bite, pout, open once", pictures=False),
        rule="signals",
        hints=("Look at the teeth.", "This signal is about a plan, not a card."),
    )
    yield Exercise(
        "read-a-whole-hand",
        "Partner is feeling talkative. Pick every card that Partner has signalled.",
        partner("write", "lean", "index", cards=written(NAMED)),
        goal=goals.pick_the_signalled_cards(),
        rule="signals",
        hints=("The head tells of a luette, and the fingers tell of doubles.", "“Écrit” means writing."),
    )
