"""Where tables run: in a notebook, or on the static site."""
