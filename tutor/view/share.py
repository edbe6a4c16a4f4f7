"""The address of a table, and its QR code, for a class to open."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode, urlsplit

import htpy as h
from htpy import Node
from markupsafe import Markup

from tutor.errors import Refused, Unreadable
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.lesson import Table
from tutor.view.pieces import button, controls, note, toggle
from tutor.view.screen import Base, Host

SETTING = "class site"
MAX_SITE = 200
EXAMPLE = "such as http://192.168.1.20:8000/"
ALUETTE_CHARTS = ("ranking", "signals", "options", "aluette-rules")


def read_site(text: object) -> str:
    """A site's home page, from the address of any of its lessons as a person would type it."""
    typed = str(text).strip()
    if len(typed) > MAX_SITE:
        raise Unreadable(f"That address is too long: the limit is {MAX_SITE} characters.")
    if "://" not in typed:  # `card-tutor serve` has a number and a port, and no certificate
        typed = ("http://" if re.match(r"[\d.]+(/|$)|[^/]+:\d", typed) else "https://") + typed
    address = r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?)(/[^\s?#]*)?(?:[?#]\S*)?"
    if not (found := re.fullmatch(address, typed, re.IGNORECASE)):
        raise Unreadable(f"Write the site's address with http:// or https://, {EXAMPLE}")
    if _only_here(found[1]):
        raise Unreadable(f"That address works only on this computer. Pupils need one {EXAMPLE}")
    home = re.sub(r"/((learn|shared|teachers)/.*|index\.html)$", "", found[2] or "")
    return f"{found[1].lower()}{home.rstrip('/')}/"


def _only_here(address: str) -> bool:
    here = r"https?://((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/]|$)"
    return bool(re.match(here, address, re.IGNORECASE))


def class_site(host: Host) -> str:
    """Where pupils find the site; empty until the teacher has said."""
    if host.site and not _only_here(host.site):
        return host.site.rstrip("/") + "/"
    try:
        return read_site(host.learner.progress.settings.get(SETTING, ""))
    except Unreadable:
        return ""


def qr_code(address: str) -> Node:
    import segno  # slow to load, and most visits never share

    try:
        code = segno.make_qr(address, error="l")
    except segno.DataOverflowError:
        return h.p["This address is too long for a QR code. Send it as a link."]
    drawing = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return h.div(".ct-qr", role="img", aria_label="QR code of the address")[Markup(drawing)]


def addressed(host: Host, path: str, fields: Mapping[str, Any], box: str = "site") -> Node:
    """The QR code and link for `path` on the class's site, or the box that asks where that is."""
    if site := class_site(host):
        whole = site + path
        return h.div(".ct-address")[
            qr_code(whole),
            h.p(data_say=True)["Scan the code, or open this address:"],
            h.a(class_={"ct-lengthy": len(whole) > 120}, href=whole, target="_blank", rel="noopener")[whole],
            not (host.site and site.startswith(host.site)) and button("Change the site's address", "site"),
        ]
    why = "This page's address works only on this computer." if host.site else "A notebook has no address."
    typed = str(fields.get(box, ""))
    return h.div(".ct-address")[
        note(
            "hint",
            why,
            "Enter the address at which your class opens the site: where it is published, or the one "
            "that “card-tutor serve --classroom” prints. It will be remembered.",
        ),
        h.label(".ct-field")[
            "The class's site address",
            h.input(
                type="text",
                name=box,
                value=typed,
                data_act=f"site {box}",
                inputmode="url",
                spellcheck="false",
            ),
        ],
        button("Use this address", f"site {box}", main=True),
        path.startswith("shared/#") and _meanwhile(host, path),
    ]


def _meanwhile(host: Host, path: str) -> Node:
    if host.site:
        return h.a(href=host.site + path, target="_blank", rel="noopener")["Try it on this computer"]
    return h.p(".ct-lengthy")["Or paste this into a shared table: ", h.code[path]]


def set_site(screen: Base, box: str) -> None:
    """Remembers the address typed in `box`. With no box, forgets it."""
    site = read_site(screen.fields.get(box, "")) if box else ""
    screen.learner.change(lambda progress: progress.with_setting(SETTING, site))


def _page_of(shown: object) -> str:
    """The site's page for a kind of table, since a notebook does not know its own name."""
    if not isinstance(shown, Table):
        return ""
    game = shown.options.get("game", "bezique")
    pages = {kind: f"learn/{game}-{kind}/" for kind in ("play", "whole-deal", "drills", "test")}
    pages |= dict.fromkeys(("crib", "checklist"), f"learn/{game}-tomorrow/")
    pages["chart"] = f"rules/{'aluette' if shown.options.get('name') in ALUETTE_CHARTS else 'bezique'}/"
    pages |= {"referee": "learn/referee/", "paper": "learn/print/", "shared": "shared/"}
    return (pages | {"short-deal": "teachers/short-deals/"}).get(shown.kind, "")


def paths(shown: object, screen: Base) -> dict[str, str]:
    """What can be shared from this table, by label, as addresses within the site."""
    host = screen.host
    lesson = getattr(shown, "lesson", "")
    page = f"learn/{lesson}/" if lesson else _page_of(shown)
    if host.site and host.page.startswith(host.site):
        page = urlsplit(host.page.removeprefix(host.site)).path.lstrip("/")
    own = getattr(screen, "opened_link", None) or (None if page else shown)
    if isinstance(own, Exercise | Demo):  # no page holds it, so the address does
        from tutor.teaching.links import link

        return {"This table": link(own)}
    query = urlencode(getattr(screen, "query", {}))
    anchor = shown.id if isinstance(shown, Exercise | Demo) else ""
    anchor = anchor or (str(shown.options.get("id", "")) if isinstance(shown, Table) else "")
    table = page + (query and f"?{query}") + (anchor and f"#{anchor}")
    return {"This table": table, "The whole page": page} if table != page else {"This page": page}


def opener(sharing: int | None) -> Node:
    action, expanded = ("share 0", "false") if sharing is None else ("share off", "true")
    return button("Share", action, data_key="share", aria_expanded=expanded)


def panel(shown: object, screen: Base, chosen: int) -> Node:
    try:
        choices = paths(shown, screen)
    except Refused as refusal:
        return note("wrong", "", str(refusal))
    labels = list(choices)
    chosen = min(chosen, len(labels) - 1)
    return h.div(".ct-share", role="group", aria_label="Share")[
        addressed(screen.host, choices[labels[chosen]], screen.fields),
        controls(
            len(labels) > 1
            and [toggle(label, f"share {at}", at == chosen) for at, label in enumerate(labels)],
            button("Close", "share off", data_key="share"),
        ),
    ]
