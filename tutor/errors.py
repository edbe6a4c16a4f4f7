"""The ways input can be refused. Each message is fit to show to a learner as it stands."""


class Refused(ValueError):
    """Input that cannot be used."""


class Unreadable(Refused):
    """The text names no card, move or signal."""


class Ambiguous(Refused):
    """The text could mean more than one thing."""


class Impossible(Refused):
    """No game could have this pack, position or set of rules."""


class Illegal(Refused):
    """A move that breaks `rule`, a key of the game's `rulebook()`."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.rule}.)"
