"""The classroom's experiments, as bar charts."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import SupportsFloat

import htpy as h
from matplotlib import rc_context
from matplotlib.figure import Figure

from tutor import bezique
from tutor.aluette.rules import TRICKS
from tutor.teaching import odds

# The second is paler and hatched, so that it differs without colour too.
BARS = (("#1d5c45", ""), ("#f4c95d", "//"))
SEATS = ("First player", "Second", "Third", "Dealer")


@dataclass(frozen=True, repr=False)
class Plot:
    """Its text holds the same figures as its picture."""

    title: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[SupportsFloat]]
    form: str
    """How to write one figure, such as "{:.1%}"."""

    def figure(self) -> Figure:
        figure = Figure(figsize=(4.4, 1.1 + 0.38 * len(self.labels)), layout="constrained")
        axes = figure.subplots()
        for at, ((name, values), (colour, hatch)) in enumerate(zip(self.series.items(), BARS, strict=True)):
            places = [place + 0.4 * at - 0.2 for place in range(len(values))]
            lengths = [float(value) for value in values]
            bars = axes.barh(
                places, lengths, 0.4, label=name, color=colour, hatch=hatch, hatchcolor="#b98d1e"
            )
            axes.bar_label(bars, fmt=self.form.format, padding=3, fontsize=9)
        axes.set_yticks(range(len(self.labels)), self.labels)
        axes.set(xticks=[], xmargin=0.25, ylim=(len(self.labels) - 0.5, -0.5))
        axes.spines[["top", "right", "bottom"]].set_visible(False)
        figure.suptitle(self.title, fontweight="bold", fontsize=11)
        figure.legend(loc="outside lower center", ncols=2, frameon=False)
        return figure

    def _repr_html_(self) -> str:
        drawn = BytesIO()
        with rc_context({"svg.hashsalt": "same every time"}):
            self.figure().savefig(drawn, format="svg", metadata={"Date": None})
        address = f"data:image/svg+xml;base64,{b64encode(drawn.getvalue()).decode()}"
        return str(h.img(src=address, alt=repr(self), width=540, style="max-width:100%;border-radius:10px"))

    def __repr__(self) -> str:
        rows = (
            f"{label}: {', '.join(self.form.format(float(value)) for value in values)}."
            for label, *values in zip(self.labels, *self.series.values(), strict=True)
        )
        return "\n".join([f"{self.title} ({'; '.join(self.series)}).", *rows])


def melds(deals: int = 2000, seed: int = 1, rules: bezique.Rules = bezique.STANDARD) -> Plot:
    dealt, exact = odds.melds_dealt(deals, seed, rules), odds.exact_melds(rules)
    names = sorted(exact, key=exact.__getitem__, reverse=True)
    series: dict[str, Sequence[SupportsFloat]] = {
        f"In {deals:,} deals": [dealt[name] for name in names],
        "Exact odds": [exact[name] for name in names],
    }
    return Plot("First hands that hold each meld", [name.capitalize() for name in names], series, "{:.2%}")


def spoiled(deals: int = 150, seed: int = 1) -> Plot:
    random, club = (odds.tricks_spoiled(deals, level, seed) for level in (odds.AT_RANDOM, "club"))
    series = {
        f"At random (exact: {float(odds.exact_spoiled()):.1%})": [*random, sum(random) / TRICKS],
        "Club players": [*club, sum(club) / TRICKS],
    }
    labels = [*(f"Trick {number + 1}" for number in range(TRICKS)), "All nine"]
    return Plot(f"Tricks spoiled in {deals:,} deals", labels, series, "{:.1%}")


def chant(deals: int = 100, seed: int = 1) -> Plot:
    (named, tricks), (named_after, tricks_after) = (
        odds.chant_worth(deals, sung, seed) for sung in (False, True)
    )
    labels = [f"{seat}: {what}" for what in ("named cards", "tricks") for seat in SEATS]
    series = {"No chant": named + tricks, "Chant": named_after + tricks_after}
    return Plot(f"An average hand, over {deals:,} deals", labels, series, "{:.2f}")
