from collections.abc import Iterator

from tutor.aluette import Deal, Rules, position
from tutor.aluette.rules import TRICKS
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "Who wins the deal"
TALLY = "score"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    def after(winners: str) -> Deal:
        return position(winners=winners, rules=rules)

    yield Demo(
        "count-your-own-tricks",
        "A race between four players",
        [
            Step("The nine boxes show who takes each trick. You took the first two.", after("you you")),
            Step("Left takes three in a row.", after("you you left left left")),
            Step(
                "Partner takes two. But partners never add their tricks: Left's three beat your two and two.",
                after("you you left left left partner partner"),
            ),
            Step(
                "You take a third. That only draws level, and Left got to three first.",
                after("you you left left left partner partner you"),
            ),
            Step(
                "Right takes the last. Left wins the deal, and that earns 1 point for Left and Right "
                "together.",
                after("you you left left left partner partner you right"),
            ),
        ],
        show="others score",
    )
    yield Exercise(
        "most-tricks-wins",
        "The boxes show who took each of the nine tricks. Which player wins the deal?",
        after("right you right right left right partner right you"),
        goal=goals.who_wins_the_deal(points=False),
        rule="winner",
        hints=("Count each name separately.", "One name is there five times."),
        show=TALLY,
    )
    yield Exercise(
        "partners-do-not-add",
        "Your team took five tricks, and theirs took four. Which player wins the deal?",
        after("you left partner left you left left partner you"),
        goal=goals.who_wins_the_deal(points=False),
        rule="winner",
        hints=("Every player has a pile of their own.", "Which single pile is biggest?"),
        show=TALLY,
        belief="Partners add their tricks.",
    )
    yield Exercise(
        "the-point-is-the-teams",
        "You took no tricks at all. Who scores the point for this deal?",
        after("partner left right partner left partner right partner left"),
        goal=goals.which_team_scores(),
        rule="winner",
        hints=("Find the player with most tricks first.", "Tricks belong to players. Do points?"),
        show=TALLY,
        belief="Partners play against each other.",
    )
    yield Exercise(
        "first-player-to-get-there",
        "Two players are level. Which of them wins the deal?",
        after("you partner you right right right left you spoiled"),
        goal=goals.who_wins_the_deal(points=False),
        rule="winner",
        hints=("You and Right each took three.", "Find the box where each of you took a third trick."),
        show=TALLY,
        belief="A tie goes to the first team to reach the count.",
    )
    yield Exercise(
        "win-the-race-to-three",
        "Two tricks are left, and all hands are face up. Play the card that wins the deal.",
        position(
            hand="2-cups 4-swords",
            left="3-coins",
            partner="6-cups",
            right="8-batons",
            winners="left you partner right you spoiled left",
            trick="king-coins 5-batons 7-swords",
            rules=rules,
        ),
        goal=goals.play_the_open_ending(),
        rule="winner",
        hints=(
            "Left will take the ninth trick whatever you do.",
            "You and Left have two each. Who gets three first?",
        ),
        show="open",
    )
    five_deals = rules.game_end == "five_deals"
    yield Demo(
        "from-deals-to-a-game",
        "From deals to a game",
        [
            Step(
                "This deal earns your team 1 point. Then the player on the dealer's left deals the next.",
                after("partner partner left partner right you partner left right"),
            ),
            Step(
                "Very rarely, all nine tricks are spoiled. By this tutorial's convention nobody scores, the "
                "deal does not count, and the same dealer deals again.",
                after("spoiled " * TRICKS),
            ),
            Step(
                "A game is five deals, so the first dealer deals twice. The team with more points wins."
                if five_deals
                else "At this table, the first team to reach 5 points wins the game.",
                after("left you right right partner right you left you"),
            ),
        ],
        show=TALLY,
    )
    yield Exercise(
        "nine-spoiled-tricks",
        "Every trick was spoiled! Which player wins the deal?",
        after("spoiled " * TRICKS),
        goal=goals.who_wins_the_deal(points=False),
        rule="all-spoiled",
        hints=(
            "Does a spoiled trick go into anyone's pile?",
            "Nobody can be first to a trick that was never taken.",
        ),
        show=TALLY,
    )
    yield Exercise(
        "is-the-game-over",
        "Your team won the first two deals. In the third, all nine tricks were spoiled. The other "
        "team won the "
        "next two. How does the game stand?",
        spread(rules),
        goal=goals.who_wins_the_game([[1, 0], [1, 0], [0, 0], [0, 1], [0, 1]]),
        rule="game",
        hints=(
            "Each deal that was won is worth 1 point.",
            "How many of those deals count?" if five_deals else "How many points does a team need?",
        ),
    )
