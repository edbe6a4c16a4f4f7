"""The Aluette track."""

LESSONS = (
    "aluette-pack",
    "aluette-named-cards",
    "aluette-ranking",
    "aluette-dealing",
    "aluette-chant",
    "aluette-tricks",
    "aluette-winner",
    "aluette-mordienne",
    "aluette-signals",
    "aluette-sending",
    "aluette-tactics",
)
