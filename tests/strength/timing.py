"""Times the experts. The same file runs in CPython and in the browser."""

from importlib import import_module


def expert_moves(name, numbers, clock):
    """The milliseconds that each real choice takes in these deals, the first with its loading."""
    game, times = import_module(f"tutor.{name}"), []
    for number in numbers:
        deal = game.Deal.numbered(number)
        while (seat := deal.to_move) is not None:
            start = clock()
            move = game.choose_move(deal.view(seat), "expert")
            taken = clock() - start
            if len(deal.legal_moves()) > 1:
                times.append(1000 * taken)
            deal = deal.play(move)
    return times
