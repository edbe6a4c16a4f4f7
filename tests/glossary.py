"""Writes notebooks/glossary.ipynb from the terms that the tables define: python -m tests.glossary"""

from pathlib import Path

import nbformat

from tutor.lessons.glossary import SECTIONS

NOTEBOOK = Path(__file__).parent.parent / "notebooks" / "glossary.ipynb"
OPENING = """# Glossary

The players' words, with the French and roughly how to say it. Stress the part in capitals. \
“(n)” is a nasal sound that stops short of an n, and “zh” is the sound in “measure”."""


def texts():
    yield OPENING
    for title, terms in SECTIONS.items():
        yield f"## {title}"
        yield from (f"### {term.name}\n\n{term.meaning} {term.in_french}".strip() for term in terms)


if __name__ == "__main__":
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells = [nbformat.v4.new_markdown_cell(text, id=f"cell-{at}") for at, text in enumerate(texts())]
    NOTEBOOK.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
