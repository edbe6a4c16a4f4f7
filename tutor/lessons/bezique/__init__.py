"""The Bezique track."""

LESSONS = ("bezique-melds",)
