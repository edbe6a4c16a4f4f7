"""State to HTML and SVG."""
