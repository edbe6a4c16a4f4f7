"""Runs the notebooks, then has MkDocs turn them and docs/ into pages."""

import logging
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import htpy as h
import nbformat
from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs_jupyter.utils import slugify  # type: ignore[import-untyped]
from pymdownx.superfences import SuperFencesException  # type: ignore[import-untyped]

import tutor
from tutor.errors import Refused
from tutor.hosts import running
from tutor.hosts.site import files, nav, outputs
from tutor.hosts.site.runtime import Runtime

HERE = Path(__file__).parent
UNUSED = re.compile(r"\.map$|/lunr/|^assets/images/favicon|^sitemap\.xml\.gz$")
# Jupyter calls a heading #La-Vache, and the site calls it #la-vache.
HEADING_LINK = re.compile(r"(\]\((?:[^\s:()]*\.ipynb)?#)([^\s()]+)")
# What a keyboard or a screen reader needs, and Material's templates leave out.
UNLABELLED = {
    '<label class="md-header__button md-icon" for="__drawer"': 'tabindex="0" title="Menu"',
    '<div class="md-search"': 'aria-label="Search"',
}


def named(course: Path, extra: Sequence[Path]) -> dict[str, Path]:
    """Every notebook, by the name of its page."""
    notebooks = {path.stem: path for path in sorted((course / "notebooks").glob("*.ipynb"))}
    for path in extra:
        if not path.is_file():
            raise Refused(f"There is no notebook at {path}.")
        name = "-".join(re.findall(r"\w+", path.stem.casefold())) or "notebook"
        if name in notebooks or name in {"index", "readme"}:
            raise Refused(f"The site already has a page called “{name}”. Give {path.name} another name.")
        notebooks[name] = path
    return notebooks


def stage(course: Path, notebooks: dict[str, Path], folder: Path) -> None:
    """Copies the course into `folder`, with every notebook run afresh."""
    files.write(folder, files.read(course / "docs", "docs/"))
    shutil.copyfile(course / "mkdocs.yml", folder / "mkdocs.yml")
    (folder / "notebooks").mkdir()
    ran = running.run(notebooks.values(), outputs.STARTUP)
    for name, path in notebooks.items():
        for cell in ran[path].cells:
            if cell.cell_type == "markdown":
                cell.source = HEADING_LINK.sub(lambda link: link[1] + slugify(unquote(link[2])), cell.source)
        text = nbformat.v4.writes(ran[path])
        (folder / "notebooks" / f"{name}.ipynb").write_text(text, encoding="utf-8")


def render(folder: Path, extra: Sequence[str], runtime: Runtime) -> dict[str, bytes]:
    """The pages made from a staged course, and the theme's own files."""
    jupyter = {
        "include": ["*.ipynb"],
        "notebook_dirs": {"learn": "notebooks"},
        "custom_template": str(HERE / "notebook.html.j2"),
        "mathjax_version": 2,  # the only version that a template can leave out
        "toc_depth": 2,
        "cache": False,
    }
    theme = {
        "name": "material",
        "custom_dir": str(HERE / "theme"),
        "font": False,
        "palette": False,
        "logo": "logo.svg",
        "favicon": "logo.svg",
        "features": ["navigation.footer", "toc.integrate"],
    }
    logging.getLogger("mkdocs").setLevel(logging.WARNING)
    try:
        config = load_config(
            str(folder / "mkdocs.yml"),
            site_dir=str(folder / "site"),
            theme=theme,
            plugins=["search", {"mkdocs-jupyter": jupyter}],
        )
        course = {path.stem for path in (folder / "notebooks").iterdir()} - set(extra)
        config.nav = nav.expanded(config.nav or [], course, extra)
        config.extra["runtime"] = runtime
        fence = {"name": "table", "class": "", "format": _fence}
        config.mdx_configs["pymdownx.superfences"] = {"custom_fences": [fence]}
        config.plugins["card-tutor"] = Tables()
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
    except (MkDocsException, SuperFencesException) as error:
        raise Refused(str(error)) from error
    return {name: content for name, content in files.read(folder / "site").items() if not UNUSED.search(name)}


def _fence(source: str, *_: Any, **__: Any) -> str:
    """A fenced block of language "table" holds one Python expression."""
    try:
        return str(h.div[Markup(outputs.output(eval(source.strip(), {"tutor": tutor})))])
    except Exception as error:  # superfences would swallow any other kind
        raise SuperFencesException(f"The table {source.strip():.80} failed. {error}") from error


class Tables(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    def on_page_content(self, html: str, /, **_: Any) -> str:
        # After the template's end, mkdocs-jupyter adds styles that nothing here uses.
        return html.partition("<!--end of notebook-->")[0]

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """Comes after the search index is made, which would otherwise fill with buttons and solutions."""
        for markup, addition in UNLABELLED.items():
            output = output.replace(markup, f"{markup} {addition}")
        try:
            return outputs.fill(output, get_relative_url("./", page.url).rstrip("/") + "/")
        except Exception as error:
            raise Refused(f"A table in {page.file.src_uri} cannot be drawn. {error}") from error
