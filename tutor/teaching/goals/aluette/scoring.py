"""Goals about who wins a deal or a game."""

from collections.abc import Sequence

from tutor.aluette import Deal, Rules
from tutor.aluette.rules import SEAT_NAMES, SEATS, TRICKS, partner_of, team_of
from tutor.aluette.scoring import DEALS, TARGET, Result, Winners, explain_result, game_winner, in_front
from tutor.errors import Impossible
from tutor.game import added
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import TEAMS, who, whose
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option
from tutor.wording import NUMBERS, capital, counted

MAX_DEALS = 20
SCORES = ((0, 0), (1, 0), (2, 0), (0, 1), (0, 2))


def _result(deal: Deal) -> Result:
    if not deal.result:
        raise Impossible("This goal needs a finished deal: name the winners of all nine tricks.")
    return deal.result


def outcome(deal: Deal) -> str:
    """Who won a finished deal, and the score. It names mordienne only if there was one."""
    winner, mordienne, _ = _result(deal)
    why = explain_result(deal.winners, deal.rules)
    if winner is None:
        return why
    score = "That is mordienne: 2 points" if mordienne else "That is 1 point"
    return f"{why.partition('. ')[0]}. {score} for {TEAMS[team_of(winner)]}."


def _tricks_of(winners: Winners, seat: int) -> list[int]:
    return [number for number, taker in enumerate(winners, 1) if taker == seat]


def _why_not(winners: Winners, seat: int) -> str:
    """Why `seat` did not win the deal."""
    own, winner = _tricks_of(winners, seat), in_front(winners)
    took = f"{capital(who(seat))} took {counted(len(own), 'trick')}"
    if winner is None:
        return f"{took}, like everyone else: all nine were spoiled."
    best, rivals = _tricks_of(winners, winner), team_of(seat) != team_of(winner)
    team = sorted([*own, *_tricks_of(winners, partner_of(seat))])
    other = sorted([*best, *_tricks_of(winners, partner_of(winner))])
    if len(own) < len(best):
        why = f"{took}, and {who(winner)} took more."
        if rivals and len(team) > len(other):
            why += (
                f" {capital(TEAMS[team_of(seat)])} has {NUMBERS[len(team)]}, but partners never add theirs."
            )
        return why
    why = (
        f"{took}, but only got there at trick {own[-1]}. {capital(who(winner))} had as many by trick "
        f"{best[-1]}."
    )
    if rivals and team[len(best) - 1] < other[len(best) - 1]:
        why += " It is the first player to get there who wins, not the first team."
    return why


def _why_no_mordienne(winners: Winners, seat: int) -> str:
    """Why the winner of the deal, who took the ninth trick, scores only 1."""
    own = _tricks_of(winners, seat)
    if len(own) == 1:
        return "By this tutorial's convention, a single trick is no run, even the ninth."
    gap = max(number for number in range(1, TRICKS) if number not in own)
    if winners[gap - 1] is None and gap - 1 in own:
        return f"Trick {gap} was spoiled, and that breaks {whose(seat)} run in two."
    return (
        f"{capital(who(seat))} took the last trick, but also trick {own[0]}. Mordienne allows no trick "
        "before the run."
    )


@goal
def who_wins_the_deal(deal: Deal, points: bool = True) -> Choose:
    """Say which player wins the deal and, with `points`, what that scores for which team."""
    result, winners = _result(deal), deal.winners
    moral = explain_result(winners, deal.rules)

    def option(seat: int, score: int) -> Option:
        text = SEAT_NAMES[seat]
        if points:
            text += f": {score} point{'s' * (score > 1)} to {TEAMS[team_of(seat)]}"
        if seat != result.winner:
            must_win = " Only the deal's winner can have mordienne." * (score == 2)
            return Option(text, False, _why_not(winners, seat) + must_win)
        if not points:
            return Option(text, True, outcome(deal))
        if score == max(result.points):
            near = deal.rules.mordienne and score == 1 and seat == winners[-1]
            return Option(
                text, True, f"{outcome(deal)} {_why_no_mordienne(winners, seat)}" if near else moral
            )
        run = f"That is the winner, but see when {who(seat)} took those tricks: all in a row, at the end."
        return Option(text, False, run if result.mordienne else _why_no_mordienne(winners, seat))

    # Only the ninth trick's taker can have a mordienne, so offering them 2 points gives nothing away.
    last = winners[-1] if points and deal.rules.mordienne else None
    options = [option(seat, score) for seat in SEATS for score in (1, 2) if score == 1 or seat == last]
    some = "A deal has no winner only when all nine tricks are spoiled. Level players go by who was first."
    nobody = Option("Nobody", result.winner is None, moral if result.winner is None else some)
    return Choose([*options, nobody], conceal=True)


@goal
def which_team_scores(deal: Deal) -> Choose:
    """Say who scores for the deal."""
    if (winner := _result(deal).winner) is None:
        raise Impossible("This goal needs a deal that somebody won.")
    won = f"{capital(who(winner))} won the deal with {counted(deal.winners.count(winner), 'trick')}"

    def option(team: int) -> Option:
        text = f"{SEAT_NAMES[team]} and {SEAT_NAMES[team + 2]}"
        if team == team_of(winner):
            return Option(text, True, f"{won}. One player wins it, and both partners share the score.")
        return Option(text, False, _why_not(deal.winners, max(team, team + 2, key=deal.winners.count)))

    alone = f"{won}, but partners do not play against each other. Each counts alone; the score is the team's."
    return Choose([option(0), option(1), Option("Only the deal's winner", False, alone)], conceal=True)


@goal
def who_wins_the_game(spread: Spread, scores: Sequence[Sequence[int]]) -> Choose:
    """Say how the game stands. `scores` is [your team's points, theirs] for each deal so far."""
    rules, deals = spread.rules, [s for given in scores[:MAX_DEALS] for s in SCORES if s == tuple(given)]
    if not isinstance(rules, Rules) or not deals or len(deals) != len(scores):
        raise Impossible(f"Give up to {MAX_DEALS} Aluette scores, each like [1, 0] or [0, 2].")
    if any(game_winner(deals[:count], rules) is not None for count in range(1, len(deals))):
        raise Impossible("That game was over before its last deal.")
    winner, totals, played = game_winner(deals, rules), added(deals), sum(map(any, deals))
    state = f"The score is {totals[0]} to your team and {totals[1]} to theirs"
    if rules.game_end == "first_to_5":
        why = f"{state}, and this game goes to the first team with {TARGET} points."
    elif played < DEALS:
        why = (
            f"That makes only {counted(played, 'deal')} of the five. One with nine spoiled tricks is not "
            "counted."
        )
    elif winner is None:
        why = f"{state}. By this tutorial's convention, level teams play one more deal."
    else:
        last = "all five deals have" if played == DEALS else "the deciding deal has"
        why = f"{state}, and {last} been played."

    def option(team: int) -> Option:
        lead = "is ahead, but the game is not over" if totals[team] > totals[1 - team] else "is not ahead"
        start = "" if team == winner else f"{capital(TEAMS[team])} {lead}. "
        return Option(f"{capital(TEAMS[team])} has won", team == winner, start + why)

    more = Option("Play another deal", winner is None, why if winner is None else f"The game is over. {why}")
    return Choose([option(0), option(1), more])
