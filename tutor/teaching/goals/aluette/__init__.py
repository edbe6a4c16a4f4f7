"""Goals for Aluette."""

from tutor.teaching.goals.aluette.cards import (
    find_the_missing_card,
    find_the_stand_in,
    match_the_nickname,
    name_the_spanish_card,
    pick_the_class,
    pick_the_rank,
    pick_the_suit,
)
from tutor.teaching.goals.aluette.dealing import (
    continue_the_draw,
    discard_the_weakest,
    find_the_first_dealer,
    find_the_partner,
    which_player,
    who_draws_in_the_chant,
)
from tutor.teaching.goals.aluette.endings import play_the_open_ending
from tutor.teaching.goals.aluette.ranking import pick_the_strongest, rank_the_cards, which_is_stronger
from tutor.teaching.goals.aluette.scoring import which_team_scores, who_wins_the_deal, who_wins_the_game
from tutor.teaching.goals.aluette.signals import (
    pick_the_moment,
    pick_the_signalled_cards,
    read_the_signal,
    send_a_signal,
    who_is_signalling,
    who_reads_your_signal,
)
from tutor.teaching.goals.aluette.tactics import (
    force_out_a_named_card,
    leave_it_to_partner,
    make_sure_of_the_trick,
)
from tutor.teaching.goals.aluette.tricks import (
    duck_it,
    pick_the_playable_cards,
    spoil_it,
    who_leads_next,
    who_takes_it,
    win_cheaply,
)

__all__ = [
    "continue_the_draw",
    "discard_the_weakest",
    "duck_it",
    "find_the_first_dealer",
    "find_the_missing_card",
    "find_the_partner",
    "find_the_stand_in",
    "force_out_a_named_card",
    "leave_it_to_partner",
    "make_sure_of_the_trick",
    "match_the_nickname",
    "name_the_spanish_card",
    "pick_the_class",
    "pick_the_moment",
    "pick_the_playable_cards",
    "pick_the_rank",
    "pick_the_signalled_cards",
    "pick_the_strongest",
    "pick_the_suit",
    "play_the_open_ending",
    "rank_the_cards",
    "read_the_signal",
    "send_a_signal",
    "spoil_it",
    "which_is_stronger",
    "which_player",
    "which_team_scores",
    "who_draws_in_the_chant",
    "who_is_signalling",
    "who_leads_next",
    "who_reads_your_signal",
    "who_takes_it",
    "who_wins_the_deal",
    "who_wins_the_game",
    "win_cheaply",
]
