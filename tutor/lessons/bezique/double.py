from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "Bezique and double bezique"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    first, second = rules.pair
    pair, names = f"{first} {second}", f"the {first.name} and the {second.name}"
    yield Demo(
        "the-odd-couple",
        "The meld that names the game",
        [
            Step(
                f"These two do not match in suit or rank, yet they are a meld: {names}. "
                "This is a bezique, worth 40.",
                spread(rules, {"Bezique: 40": pair}),
            ),
            Step(
                "Add both twins and you have a double bezique, worth 500. Nothing scores more.",
                spread(rules, {"Double bezique: 500": f"{pair} {pair}"}),
            ),
            Step(
                "It is always these very cards, whatever suit is trumps.",
                spread(rules, {"Double bezique: 500": f"{pair} {pair}"}, trump="C"),
            ),
        ],
    )
    yield Exercise(
        "declare-a-bezique",
        "You have won the trick. Declare your bezique.",
        position(turn_up="9C", hand=f"{pair} 9S 8H JC 8C 7D", just_won=3, rules=rules),
        goal=goals.most_points(),
        rule="melds",
        hints=("It takes one black card and one red.", f"Start with the {first.name}."),
    )
    yield Exercise(
        "the-wrong-black-queen",
        "Look closely. What do these two score?",
        spread(rules, f"QC {second}", trump="S"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=("Two suits are black.", "Only one of the black queens belongs in a bezique."),
    )
    yield Exercise(
        "wish-for-a-card",
        "Which of these cards would complete a meld for you?",
        position(turn_up="9C", hand=f"{first} 10S 8S 9H 7H AC 8C 9D", trick=5, rules=rules),
        goal=goals.best_card_to_draw(f"JS KD {second} JH"),
        rule="melds",
        show="hand",
        hints=(
            "Your only picture card is half of a bezique.",
            f"Its partner is one of the {second.suit_name}.",
        ),
    )
    yield Exercise(
        "declare-the-double",
        "Score as much as you can with this one declaration.",
        position(turn_up="9C", hand=f"{pair} {pair} KC QC 8D", just_won=23, rules=rules),
        goal=goals.most_points(),
        rule="melds",
        hints=("There is something far better than the royal marriage.", "Look for two sets of twins."),
    )
    yield Demo(
        "forty-then-five-hundred",
        "First 40, then 500",
        [
            Step(
                "You declared a bezique earlier, for 40. Now you hold the other pair too.",
                position(
                    turn_up="9C",
                    hand=f"{pair} {pair} 9S AC 8C 7D",
                    melds=pair,
                    trick=11,
                    led="8D",
                    stock="9H 8S",
                    rules=rules,
                ),
                glow=pair,
            ),
            Step("A small trump wins the trick.", play="8C"),
            Step(
                "The first pair is still on the table, so declare all four together. That is 500 more: "
                "540 in all.",
                play=f"declare {pair} {pair}",
            ),
            Step(
                "Beware: had you declared the second pair by itself, for another 40, "
                "the double would be lost for good.",
                position(
                    turn_up="9C",
                    hand=f"{pair} {pair} 9S AC 9H 7D",
                    melds=f"{pair}; {pair}",
                    trick=12,
                    rules=rules,
                ),
            ),
        ],
    )
    yield Exercise(
        "add-the-second-pair",
        "One bezique is on the table already, and you have won another trick. Make the most of it.",
        position(turn_up="8C", hand=f"{pair} {pair} AS 9H 10C", melds=pair, just_won=12, rules=rules),
        goal=goals.most_points(),
        rule="two-singles",
        hints=(
            "A second single bezique would be a costly mistake.",
            "You can pick cards on the table as well as in your hand.",
        ),
    )
    yield Exercise(
        "two-singles-make-no-double",
        "You scored these beziques one at a time, for 40 each. May you now declare all four as a double?",
        position(
            turn_up="8C", hand=f"{pair} {pair} 7S JC 9D", melds=f"{pair}; {pair}", just_won=14, rules=rules
        ),
        goal=goals.may_you_declare(f"{pair} {pair}"),
        rule="two-singles",
        hints=(
            "Read the labels under your cards.",
            "A double needs a pair that has not yet scored as a bezique.",
        ),
    )
    yield Exercise(
        "single-before-the-double",
        "You have won this trick and will win one more. What do you declare now, to score most in all?",
        position(turn_up="9C", hand=f"{pair} {pair} AC 10C 8H", just_won=7, rules=rules),
        goal=goals.most_points(declarations=2),
        rule="two-singles",
        hints=(
            "You have two declarations. Can both of them score?",
            "A single can grow into a double, but a double cannot shrink.",
        ),
    )
