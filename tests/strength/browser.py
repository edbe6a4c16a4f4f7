"""Times the experts where the site runs them: in Pyodide, in a browser's worker."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from playwright.sync_api import sync_playwright

from tests.browsers import launch
from tests.hosting import hosted
from tutor.hosts.site import node, runtime

HERE = Path(__file__).parent
ASK = """code => new Promise((answer, fail) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => answer(data);
    worker.onerror = ({ message }) => fail(new Error(message));
    worker.postMessage(code);
})"""


def expert_moves(name, numbers):
    code = (
        f"import json, time, timing; json.dumps(timing.expert_moves({name!r}, {numbers}, time.perf_counter))"
    )
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(node.package("pyodide", runtime.PYODIDE), Path(scratch, "site"))
        shutil.copy(HERE / "worker.js", folder)
        with ZipFile(folder / "code.zip", "w") as archive:
            archive.write(HERE / "timing.py", "timing.py")
            for path, content in runtime.sources().items():
                archive.writestr(path, content)
        with hosted(folder) as host, sync_playwright() as playwright, launch(playwright) as browser:
            page = browser.new_page()
            page.goto(host.url)
            return json.loads(page.evaluate(ASK, code))
