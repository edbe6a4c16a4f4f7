"""The Bezique track."""

LESSONS = (
    "bezique-ranking",
    "bezique-dealing",
    "bezique-tricks",
    "bezique-melds",
    "bezique-double",
    "bezique-again",
    "bezique-seven",
    "bezique-play-off",
    "bezique-score",
    "bezique-house",
    "bezique-tactics",
)
