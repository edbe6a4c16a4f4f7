import pytest

from tutor.hosts.notebook import plots
from tutor.teaching import odds


@pytest.mark.parametrize("experiment", [plots.melds, plots.spoiled, plots.chant])
def test_the_bars_and_the_words_give_the_same_figures(experiment):
    plot = experiment(deals=5)
    [axes] = plot.figure().axes
    figures = [float(value) for values in plot.series.values() for value in values]
    assert [bar.get_width() for bar in axes.patches] == pytest.approx(figures)
    assert all(label.get_text() in repr(plot) for label in (*axes.texts, *axes.get_yticklabels()))
    assert f'alt="{plot.title}' in plot._repr_html_()


def test_each_meld_has_its_own_figures():
    dealt, exact = odds.melds_dealt(200, 7), odds.exact_melds()
    words = repr(plots.melds(200, 7))
    assert all(f"\n{name.capitalize()}: {dealt[name]:.2%}, {exact[name]:.2%}." in words for name in exact)
