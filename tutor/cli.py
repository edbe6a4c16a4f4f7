"""The `card-tutor` command. Each host is imported only when it is asked for, as both are slow to load."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from tutor.errors import Refused

SITE_PORT = 8000


def port(text: str) -> int:
    if not (text.isdecimal() and len(text) < 6 and 0 < int(text) < 65536):
        raise ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r:.40}")
    return int(text)


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="card-tutor",
        description="Learn Bezique and Aluette. With no command, opens the course in JupyterLab.",
        suggest_on_error=True,
    )
    top.add_argument("--no-browser", action="store_true", help="print the address and open no browser")
    top.add_argument("--port", type=port, metavar="N", help="the port to listen on")
    commands = top.add_subparsers(dest="command", title="commands")

    build = commands.add_parser("build", help="write the course as a static site")
    build.add_argument("target", type=Path, metavar="DIR", help="an empty folder, or an earlier build")

    serve = commands.add_parser("serve", help="build the site if need be, and serve it")
    serve.add_argument(
        "--port", type=port, dest="site_port", metavar="N", help=f"the port to listen on ({SITE_PORT})"
    )
    serve.add_argument("--classroom", action="store_true", help="let other devices on this network in")

    for command in (build, serve):
        command.add_argument(
            "notebooks", type=Path, nargs="*", metavar="NOTEBOOK", help="your own notebooks, to publish too"
        )
    return top


def run(asked: Namespace) -> None:
    match asked.command:
        case "build":
            from tutor.hosts.site.build import build

            build(asked.target, asked.notebooks)
        case "serve":
            from tutor.hosts.site.serve import serve

            serve(asked.site_port or asked.port or SITE_PORT, asked.classroom, asked.notebooks)
        case _:
            from tutor.hosts.notebook.launch import open_course

            open_course(asked.port, browser=not asked.no_browser)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        run(parser().parse_args(arguments))
    except (Refused, OSError) as error:
        cause = (
            f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and error.filename else error
        )
        print(f"card-tutor: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
