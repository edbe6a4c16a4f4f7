"""Goals for Bezique."""

from tutor.teaching.goals.bezique.dealing import (
    count_the_stock,
    next_packet,
    pick_the_trumps,
    score_the_turn_up,
    who_deals,
)
from tutor.teaching.goals.bezique.declaring import most_points, win_and_declare
from tutor.teaching.goals.bezique.melds import (
    best_card_to_draw,
    free_to_marry,
    may_you_declare,
    name_the_meld,
)
from tutor.teaching.goals.bezique.play_off import best_play_off, win_every_trick
from tutor.teaching.goals.bezique.ranking import (
    cards_that_outrank,
    count_the_rest,
    highest_card,
    not_in_the_pack,
    order_by_strength,
)
from tutor.teaching.goals.bezique.scoring import (
    count_the_brisques,
    pick_the_brisques,
    their_brisques,
    total_for_the_deal,
    who_scores_the_last_trick,
    who_wins_at_bezique,
)
from tutor.teaching.goals.bezique.seven import (
    find_the_dix,
    score_for_playing_the_seven,
    seven_just_drawn,
    use_the_seven,
)
from tutor.teaching.goals.bezique.tactics import (
    can_you_still_make,
    keep_your_melds,
    most_brisques,
    spare_a_card,
)
from tutor.teaching.goals.bezique.tricks import (
    cards_that_win,
    legal_replies,
    take_the_trick,
    who_draws_first,
    who_gets_the_turn_up,
    who_takes_the_trick,
)

__all__ = [
    "best_card_to_draw",
    "best_play_off",
    "can_you_still_make",
    "cards_that_outrank",
    "cards_that_win",
    "count_the_brisques",
    "count_the_rest",
    "count_the_stock",
    "find_the_dix",
    "free_to_marry",
    "highest_card",
    "keep_your_melds",
    "legal_replies",
    "may_you_declare",
    "most_brisques",
    "most_points",
    "name_the_meld",
    "next_packet",
    "not_in_the_pack",
    "order_by_strength",
    "pick_the_brisques",
    "pick_the_trumps",
    "score_for_playing_the_seven",
    "score_the_turn_up",
    "seven_just_drawn",
    "spare_a_card",
    "take_the_trick",
    "their_brisques",
    "total_for_the_deal",
    "use_the_seven",
    "who_deals",
    "who_draws_first",
    "who_gets_the_turn_up",
    "who_scores_the_last_trick",
    "who_takes_the_trick",
    "who_wins_at_bezique",
    "win_and_declare",
    "win_every_trick",
]
