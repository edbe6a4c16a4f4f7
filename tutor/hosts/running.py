"""Runs notebooks, all in one kernel because starting a kernel takes longer than running a lesson."""

import os
from collections.abc import Iterable
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, v4

from tutor.errors import Refused
from tutor.hosts.places import DATA_SETTING

CELL_SECONDS = 120
FRESH = """\
__import__("os").chdir({folder!r})
__import__("os").environ[{setting!r}] = {data!r}
get_ipython().reset(new_session=True)
"""


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        nbformat.validate(notebook)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        raise Refused(f"{path.name} is not a notebook that Jupyter can read.") from error
    return notebook


def run(paths: Iterable[Path], startup: str = "") -> dict[Path, NotebookNode]:
    """Each notebook with new outputs, from a fresh namespace and empty progress. No file is changed.

    `startup` is code to run once, first. With it, `import tutor` registers no formatters of its own.
    """
    notebooks = {path: read(path) for path in paths}
    # With no folders to search, the only kernel is this interpreter's.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        v4.new_notebook(), kernel, timeout=CELL_SECONDS, record_timing=False, store_widget_state=False
    )
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        settings = {"IPYTHONDIR": scratch, DATA_SETTING: scratch, "CARD_TUTOR_PLAIN": "1" if startup else ""}
        with client.setup_kernel(cleanup_kc=True, env=os.environ | settings, stderr=DEVNULL):
            _execute(client, _holding(startup), "The start-up code")
            for number, (path, notebook) in enumerate(notebooks.items()):
                folder, data = str(path.resolve().parent), str(Path(scratch, str(number)))
                fresh = FRESH.format(folder=folder, setting=DATA_SETTING, data=data)
                _execute(client, _holding(fresh), path.name, counted=False)
                _execute(client, notebook, path.name)
    return notebooks


def _holding(code: str) -> NotebookNode:
    notebook: NotebookNode = v4.new_notebook(cells=[v4.new_code_cell(code)])
    return notebook


def _execute(client: NotebookClient, notebook: NotebookNode, name: str, *, counted: bool = True) -> None:
    client.nb = notebook
    client.reset_execution_trackers()
    notebook.metadata.pop("widgets", None)
    for index, cell in enumerate(notebook.cells):
        where = f"{name}, cell {index + 1} ({cell.source.strip().partition('\n')[0]:.80})"
        try:
            client.execute_cell(cell, index, store_history=counted)
        except CellExecutionError as error:
            raise Refused(f"{where} failed. {error.ename}: {error.evalue}") from error
        except CellTimeoutError as error:
            raise Refused(f"{where} was still running after {CELL_SECONDS} seconds.") from error
        except DeadKernelError as error:
            raise Refused(f"{where} stopped Python.") from error
        for output in cell.get("outputs", ()):
            if output.output_type == "error":  # a failure while drawing the result does not fail its cell
                raise Refused(f"{where} failed. {output.ename}: {output.evalue}")
