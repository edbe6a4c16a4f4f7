"""Opens the course in a JupyterLab with settings of its own, apart from the user's."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory, TemporaryFile

from tutor.hosts.notebook.copies import drop_widgets, renew
from tutor.hosts.notebook.store import PROGRESS
from tutor.hosts.places import DATA_SETTING, course_files, data_folder
from tutor.hosts.ports import LOOPBACK, listening

LAB = Path(__file__).with_name("lab")
USUAL_PORT = 8888
FIRST_PAGE = "/doc/tree/start-here.ipynb"
PASSING = (
    "Your stars will last only until card-tutor stops. Export them from the course map before you leave."
)


def open_course(port: int | None, browser: bool) -> None:
    """Runs until it is interrupted. Without a `port` it takes the first that is free."""
    if port is not None:
        listening(LOOPBACK, port).close()
    with ExitStack() as stack:
        home, warning = data_folder(), ""
        try:
            home.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=home).close()
        except OSError as error:
            print(f"Nothing can be saved in {home} ({error.strerror}).\n{PASSING}")
            # Each notebook has its own kernel, so only a file can bring their stars to the course map.
            passing = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
            with suppress(OSError):
                (home / PROGRESS).copy_into(passing)
            home, warning = passing, PASSING
            os.environ[DATA_SETTING] = str(home)
        _serve(home, port, browser, warning)


def _serve(home: Path, port: int | None, browser: bool, warning: str) -> None:
    notebooks, state = home / "notebooks", home / "jupyter"
    own_code = renew(course_files() / "notebooks", notebooks)
    if beside := [name for name in own_code if "(new" in name]:
        print("You have edited some notebooks, so their new versions are beside them:", ", ".join(beside))
    for name in (
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "IPYTHONDIR",
        "MPLCONFIGDIR",
    ):
        os.environ[name] = str(state / name.lower())

    # Jupyter reads those folders' names as it is imported.
    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    settings = {
        "Application": {"log_level": "ERROR"},
        "ServerApp": {
            "ip": LOOPBACK,
            "port": port or USUAL_PORT,
            "port_retries": 0 if port else 50,
            "root_dir": str(notebooks),
            "default_url": FIRST_PAGE,
            "open_browser": browser,
            "answer_yes": True,
            "kernel_websocket_connection_class": "tutor.hosts.notebook.connection.Prompt",
            "allow_root": True,  # a container often has no other user
            "tornado_settings": {"page_config_data": {"cardTutor": {"code": own_code, "warning": warning}}},
        },
        "LabApp": {
            "default_url": FIRST_PAGE,
            "open_browser": browser,
            "app_settings_dir": str(LAB / "settings"),
            "user_settings_dir": str(state / "settings"),
            "workspaces_dir": str(state / "workspaces"),
            "extra_labextensions_path": [str(LAB / "extensions")],
            "extension_manager": "readonly",
            "news_url": None,
        },
        "MappingKernelManager": {"transport_encryption": "auto"},
        "IdentityProvider": {"token": token_hex(24)},
    }
    server = ServerApp.instance(jpserver_extensions={"jupyterlab": True}, config=Config(settings))
    server.initialize(argv=[], starter_extension="lab", find_extensions=False)
    server.contents_manager.register_pre_save_hook(drop_widgets)
    address = f"http://{LOOPBACK}:{server.port}{FIRST_PAGE}?token={server.identity_provider.token}"
    print(f"The course is open at {address}")
    print("If no browser shows it, paste that address into one.")
    print(f"Your notebooks are in {notebooks}")
    print("Keep this window open while you play. To stop, press Ctrl+C here.", flush=True)
    server.start()
