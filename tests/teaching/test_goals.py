"""A teacher may set a goal in any position, so it must refuse one where its reasons would be false."""

import pytest

from tutor import Impossible, goals
from tutor.bezique import HOUSE, position

BEFORE_TRICK_24 = position(trump="H", led="AS", reply="9S", trick=23, rules=HOUSE).play("draw")


@pytest.mark.parametrize(
    ("goal", "deal", "cause"),
    [
        (goals.who_gets_the_turn_up(), BEFORE_TRICK_24, "just played"),
        (goals.who_scores_the_last_trick(), BEFORE_TRICK_24, "just played"),
        (
            goals.can_you_still_make("sequence"),
            position(trump="H", hand="AH JH QH 7S 9C 8C 7C 7D", stock="10H KH", trick=23),
            "draws left",
        ),
        (
            goals.spare_a_card(),
            position(trump="H", hand="KS QD JD 9S 8S 9C 8C 7C", led="AS", trick=24),
            "still be melded",
        ),
    ],
)
def test_a_goal_refuses_a_position_that_it_would_get_wrong(goal, deal, cause):
    with pytest.raises(Impossible, match=cause):
        goal.task(deal)
