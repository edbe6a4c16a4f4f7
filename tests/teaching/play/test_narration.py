from tutor.bezique import HOUSE, Deal
from tutor.teaching.play.narration import told


def test_two_equal_scores_are_both_told_but_the_dealing_only_once():
    deal = Deal.numbered(35, HOUSE)
    lines = [line.text for line in told(deal.view(0), 0)]
    assert sum("scores 10" in line for line in lines) * 10 == deal.points[1] == 20
    assert len(set(lines)) == len(lines) - 1
