"""Places one symbol from a sheet of drawings."""

from markupsafe import Markup


def placed(sheet: str, name: str, **attributes: str | int) -> Markup:
    """A card has dozens of these, all from constants, so they skip htpy's slower checks."""
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return Markup(f'<use xlink:href="#{sheet}-{name}"{written}></use>')
