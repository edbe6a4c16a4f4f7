"""Firefox and WebKit as the system packages them. Playwright drives only its own builds of these."""

import json
import os
import re
import subprocess
from contextlib import closing, contextmanager
from itertools import count
from typing import Any, NamedTuple

import websocket
from selenium import webdriver


class Engine(NamedTuple):
    goto: Any
    evaluate: Any
    """Gives the value of a JavaScript expression, if that is text, a number or a truth value."""
    click: Any
    """Takes a CSS selector."""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, encoding="utf-8", errors="replace", **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(program, folder):
    """Debian has no geckodriver, so this speaks WebDriver BiDi to Firefox itself."""
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);', encoding="utf-8")
    options = "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"
    with running(program, *options, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        process.stderr.close()
        with closing(websocket.create_connection(f"{address}/session", 60, suppress_origin=True)) as socket:
            numbers = count()

            def ask(method, **params):
                socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                reply = json.loads(socket.recv())
                assert reply["type"] == "success", reply
                return reply["result"]

            def evaluate(code):
                return ask("script.evaluate", expression=code, target=tab, awaitPromise=False)["result"]

            def click(selector):
                element = evaluate(f"document.querySelector({json.dumps(selector)})")
                move = {"x": 0, "y": 0, "origin": {"type": "element", "element": element}}
                presses = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
                mouse = {
                    "type": "pointer",
                    "id": "mouse",
                    "actions": [{"type": "pointerMove"} | move, *presses],
                }
                ask("input.performActions", actions=[mouse], **tab)

            ask("session.new", capabilities={})
            tab = {"context": ask("browsingContext.create", type="tab")["context"]}
            yield Engine(
                lambda url: ask("browsingContext.navigate", url=url, wait="complete", **tab),
                lambda code: evaluate(code).get("value"),
                click,
            )


@contextmanager
def webkit(program, folder):
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as screen:
        settings = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        service = webdriver.WebKitGTKService(program, env=os.environ | settings | {"GDK_BACKEND": "x11"})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Engine(
                driver.get,
                lambda code: driver.execute_script(f"return {code}"),
                lambda selector: driver.find_element("css selector", selector).click(),
            )
