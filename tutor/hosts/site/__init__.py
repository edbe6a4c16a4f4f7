"""The static site. Everything that knows about MkDocs or Pyodide is in this folder."""
