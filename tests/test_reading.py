"""Cards, moves, signals and positions as people really type them."""

import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import aluette, bezique
from tutor.aluette import signals
from tutor.aluette.pack import NICKNAMES
from tutor.cards import Card
from tutor.errors import Ambiguous, Illegal, Refused, Unreadable
from tutor.reading import MAX_TEXT

SEPARATORS = [
    " ",
    ",",
    ", ",
    ";",
    " / ",
    "|",
    "\t",
    "\n",
    "\r\n",
    "\r",
    "\xa0",
    "\u202f",
    " - ",
    " and ",
    "+",
    "，",
]
SIGNS = {"S": "♠♤", "H": "♥♡❤", "C": "♣♧", "D": "♦♢"}
DECLARING = bezique.position(trump="H", just_won=5, hand="KH QH QS QS JD 7H 9C", melds="QS JD")
LEADING = DECLARING.play("draw")
CHANTING = aluette.Deal.from_pack(aluette.PACK)
READERS = [
    *(bezique.card, bezique.hand, bezique.Deal.from_pack, DECLARING.play, LEADING.play),
    *(aluette.card, aluette.hand, aluette.Deal.from_pack, CHANTING.play, CHANTING.play("no chant").play),
    signals.read,
]
PIECES = [
    *(
        "QS",
        "JD",
        "KH",
        "QH",
        "7H",
        "AS",
        "10",
        "7",
        "2",
        "0",
        "a",
        "c",
        "T",
        "queen",
        "ace",
        "aces",
        "♠",
        "cups",
    ),
    *("3-coins", "Madame", "deux", "d’écrit", "declare", "discard", "seven", "draw", "no", "chant", "wink"),
    *("open", "twice", "you", "left", "spoiled", "of", "*", "-", ";", "(", ")"),
]
typing = st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join)


def spellings(card):
    found = [str(card), card.name, f"the {card.name}", f"a {card.name}", f"{card.rank} {card.suit_name}"]
    if card.french:
        ranks = {"10": ["10", "T"], "J": ["J", "knave of "]}.get(card.rank, [card.rank])
        suits = [
            card.suit,
            *(sign + style for sign in SIGNS[card.suit] for style in ("", "\ufe0f", "\ufe0e")),
        ]
        found += [rank + suit for rank in ranks for suit in suits] + [SIGNS[card.suit][0] + card.rank]
    if name := NICKNAMES.get(card):
        bare = unicodedata.normalize("NFD", name)
        found += [name, bare, bare.encode("ascii", "ignore").decode(), name.replace("'", "’")]
        found += [name.removeprefix("le ").removeprefix("la "), name.replace(" ", "-")]
    return [case(text) for text in found for case in (str, str.lower, str.upper, str.title)]


@pytest.mark.parametrize("game", [bezique, aluette])
def test_every_card_in_every_spelling(game):
    for card in dict.fromkeys(game.PACK):
        for text in spellings(card):
            assert game.card(text) == card, text


@pytest.mark.parametrize(
    ("game", "text", "meant"),
    [
        (bezique, "\ufeff  qs\r\n", "QS"),
        (bezique, "Q♠️J♦️10♥️", "QS JD 10H"),
        (bezique, "7H8H9H", "7H 8H 9H"),
        (bezique, "ＱＳ", "QS"),
        (bezique, "a 7 of hearts and an ace of clubs.", "7H AC"),
        (bezique, "A spades, A♥, a d", "AS AH AD"),
        (bezique, "['QS', 'JD']", "QS JD"),
        (bezique, [Card("Q", "S"), "jack of diamonds"], "QS JD"),
        (bezique, "", ""),
        (aluette, "deux écrit, deux décrit, Deux d´écrit, deux d ecrit", "2-swords " * 4),
        (aluette, "the cow, the one-eyed man, le Grand Neuf", "2-cups 2-coins 9-cups"),
        (aluette, "l’as d’épées, roi de bâtons, valet de deniers", "ace-swords king-batons jack-coins"),
        (aluette, "knave of cups, Cavalière of Swords", "jack-cups cavaliere-swords"),
        (aluette, "3♦ 2H queen of clubs", "3-coins 2-cups cavaliere-batons"),
        (aluette, "3–coins 3_cups", "3-coins 3-cups"),
    ],
)
def test_as_people_type(game, text, meant):
    assert list(map(str, game.hand(text))) == meant.split()


@pytest.mark.parametrize("game", [bezique, aluette])
@given(data=st.data())
def test_a_list_is_never_misread(game, data):
    cards = data.draw(st.lists(st.sampled_from(game.PACK), max_size=9))
    pieces = [
        data.draw(st.sampled_from(spellings(card))) + data.draw(st.sampled_from(SEPARATORS)) for card in cards
    ]
    assert list(game.hand(data.draw(st.sampled_from(["", "\ufeff", " "])) + "".join(pieces))) == cards
    pieces.insert(data.draw(st.integers(0, len(cards))), data.draw(st.sampled_from(["joker ", "11 ", "🂡 "])))
    with pytest.raises(Refused):
        game.hand("".join(pieces))


@pytest.mark.parametrize(
    ("read", "text", "error", "message"),
    [
        (LEADING.play, "", Unreadable, "Name a card"),
        (LEADING.play, "joker", Unreadable, "“joker” is not a card"),
        (LEADING.play, "QX", Unreadable, "“qx” is not a card"),
        (LEADING.play, "6S", Unreadable, "Bezique pack has no six of spades"),
        (LEADING.play, "a spade", Unreadable, "“spade” is not a card"),
        (LEADING.play, "queen", Ambiguous, "of which suit"),
        (LEADING.play, "KH QH", Ambiguous, "names 2 cards"),
        (DECLARING.play, "declare K Q of hearts", Ambiguous, "“k” of which suit"),
        (DECLARING.play, "declare A KH QH", Ambiguous, "“a” of which suit"),
        (DECLARING.play, "declare KH QS", Illegal, "not a meld"),
        (LEADING.play, "declare KH QH", Illegal, "after winning a trick"),
        (bezique.hand, None, Unreadable, "as text"),
        (aluette.card, "10 of cups", Unreadable, "Aluette pack has no ten of cups"),
        (aluette.card, "3c", Ambiguous, "coins, cups or clubs"),
        (aluette.card, "deux", Ambiguous, "of which suit"),
        (aluette.card, "Monsieur Madame", Ambiguous, "names 2 cards"),
        (CHANTING.play, "discard", Unreadable, "Name a card"),
        (CHANTING.play, "Monsieur", Illegal, "first"),
    ],
)
def test_unreadable_ambiguous_and_illegal_are_different_errors(read, text, error, message):
    with pytest.raises(ValueError, match=message) as refusal:
        read(text)
    assert type(refusal.value) is error


@pytest.mark.parametrize(
    ("deal", "text", "meant"),
    [
        (DECLARING, "Declare the Queen of Hearts & the King of Hearts!", "declare KH QH"),
        (DECLARING, "meld k♥️,q♥️", "declare KH QH"),
        (DECLARING, "Exchange the seven", "seven"),
        (DECLARING, " PASS\n", "draw"),
        (LEADING, "play the queen of spades *", "QS*"),
        (LEADING, "seven of hearts", "7H"),
        (CHANTING, "Yes!", "chant"),
        (CHANTING, "No-chant", "no chant"),
        (CHANTING, "Discard la vache", "discard 2-cups"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_moves_as_people_type(deal, text, meant):
    assert str(deal.read(text)) == meant


@settings(max_examples=300)
@given(typing)
def test_any_text_is_refused_or_means_the_same_when_written_back(text):
    for read in (bezique.hand, aluette.hand, DECLARING.read, LEADING.read, CHANTING.read, signals.read):
        try:
            meant = read(text)
        except Refused as refusal:
            assert 0 < len(str(refusal)) < 300
        else:
            assert read(str(meant)) == meant
    for read in READERS:
        with suppress(Refused):
            read(text)


def arguments(game, **special):
    """Keywords for `game.position`, each of the type that it takes."""
    cards = st.lists(st.sampled_from(game.PACK), max_size=4).map(lambda some: " ".join(map(str, some)))
    by_type = {str: st.one_of(cards, cards, cards, typing), bool: st.booleans()}
    usual = {
        name: by_type.get(type(default), st.integers(-1, 33))
        for name, default in game.position.__kwdefaults__.items()
        if name != "rules"
    }
    strategies = usual | special
    names = st.lists(st.sampled_from(list(strategies)), max_size=4, unique=True)
    return names.flatmap(lambda chosen: st.fixed_dictionaries({name: strategies[name] for name in chosen}))


MELDS = st.lists(
    st.sampled_from(["KH QH", "QS JD", "QS (JD)", "(KS QS)", "AH TH KH QH JH", "KH* QH"]), max_size=3
)
SEAT = st.integers(-1, 4)
POSITIONS = {
    bezique: arguments(
        bezique,
        melds=MELDS.map(";".join) | typing,
        led=st.sampled_from(bezique.PACK).map(str),
        leader=SEAT,
        points=st.lists(st.integers(-1, 500), max_size=3),
        rules=st.just(bezique.HOUSE),
    ).flatmap(lambda words: st.integers(1, 32).map(lambda trick: {"trump": "H", "trick": trick} | words)),
    aluette: arguments(
        aluette,
        winners=st.lists(st.sampled_from("0123-"), max_size=10).map(" ".join) | typing,
        stage=st.sampled_from(["chant", "discard", "over"]),
        leader=SEAT,
        dealer=SEAT,
    ),
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | typing,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(typing, inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("game", POSITIONS)
@given(data=st.data())
def test_any_position_is_refused_or_can_be_played_out(game, data):
    try:
        deal = game.position(**data.draw(POSITIONS[game]))
    except Refused:
        return
    while deal.to_move is not None:
        deal = deal.play(deal.legal_moves()[0])
    if game is bezique:
        assert sorted(deal.piles[0] + deal.piles[1]) == sorted(bezique.PACK)
    else:
        assert len(set(deal.played)) == 36


@pytest.mark.parametrize(("game", "words"), [(bezique, {"trump": "H", "trick": 5}), (aluette, {})])
@given(data=st.data())
def test_a_value_of_the_wrong_type_raises_at_worst_a_type_error(game, words, data):
    name = data.draw(st.sampled_from(list(game.position.__kwdefaults__)))
    with suppress(Refused, TypeError):
        assert game.position(**words | {name: data.draw(JSON)}).view(0).seat == 0


@pytest.mark.parametrize(("game", "rules"), [(bezique, "house"), (aluette, bezique.HOUSE)])
def test_rules_of_the_wrong_kind_are_refused(game, rules):
    with pytest.raises(Refused, match="The rules must be this game's"):
        game.Game.new(1, rules)
    with pytest.raises(Refused, match="The rules must be this game's"):
        game.position(rules=rules)


def test_text_past_the_limit_is_refused():
    assert bezique.card("QS".ljust(MAX_TEXT)) == Card("Q", "S")
    text = " " * (MAX_TEXT + 1)
    for read in READERS:
        with pytest.raises(Unreadable, match="the limit is 4,000 characters"):
            read(text)
    for game, words in ((bezique, {"trump": "H", "led": "AS"}), (aluette, {})):
        for name in (name for name, default in game.position.__kwdefaults__.items() if default == ""):
            with pytest.raises(Unreadable, match="the limit is 4,000 characters"):
                game.position(**words | {name: text})
