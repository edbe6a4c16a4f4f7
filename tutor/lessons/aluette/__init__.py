"""The Aluette track."""

LESSONS = ("aluette-signals",)
