# Build with `card-tutor build DIR`, which runs the notebooks and adds the theme and plugins.
site_name: card-tutor
site_description: Learn Bezique and Aluette with live cards.

# A notebook is learn/NAME.ipynb. "@bezique" and "@aluette" stand for a track's notebooks in order,
# and "@extra" for a teacher's own.
nav:
  - Home: index.md
  - learn/start-here.ipynb
  - From your teacher: ["@extra"]
  - Bezique: ["@bezique"]
  - Aluette: ["@aluette"]
  - Look it up:
      - rules/bezique.md
      - rules/aluette.md
      - learn/glossary.ipynb
      - learn/referee.ipynb
      - progress.md
  - For teachers:
      - Overview: teachers/index.md
      - teachers/bezique-plan.md
      - teachers/aluette-plan.md
      - teachers/short-deals.md
      - learn/print.ipynb
      - teachers/own-exercises.md
      - learn/classroom.ipynb
      - install.md
      - publishing.md
  - For programmers:
      - learn/programmers.ipynb
      - python.md
      - playing.md
      - players.md
      - speed.md
      - contributing.md

not_in_nav: shared.md
exclude_docs: screenshot.png

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 2 }

extra:
  generator: false
