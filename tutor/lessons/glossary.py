"""The players' words. Each meaning holds under every rule set."""

from typing import NamedTuple


class Term(NamedTuple):
    name: str
    meaning: str
    french: str = ""
    said: str = ""
    """How to say the French, roughly."""
    spotted: str = ""
    """The words that lead here from a table's text. Everyday words have none."""

    @property
    def in_french(self) -> str:
        return f"In French: {self.french}, said “{self.said}”." if self.french else ""


ANY_GAME = (
    Term("Pack", "All the cards that a game uses.", "le jeu", "luh zhuh"),
    Term("Suit", "One of the four families of cards, each with its own sign.", "la couleur", "lah koo-LUR"),
    Term("Rank", "A card's number or picture, such as nine or king, whatever its suit."),
    Term("Hand", "The cards that you hold.", "la main", "lah mah(n)"),
    Term(
        "Deal",
        "To hand out the cards. Also everything from then until the last of them is played.",
        "la donne",
        "lah don",
    ),
    Term("Dealer", "The player who hands out the cards.", "le donneur", "luh don-UR"),
    Term("Cut", "To lift off the top part of the shuffled pack.", "couper", "koo-PAY"),
    Term("Lead", "To play the first card of a trick.", "entamer", "ah(n)-tah-MAY", "lead leads led"),
    Term(
        "Trick",
        "One card from each player, played in turn. The best card takes them all.",
        "le pli",
        "luh plee",
        "trick tricks",
    ),
    Term("Duck", "To lose a trick on purpose by playing low.", spotted="duck ducks ducking"),
)
BEZIQUE = (
    Term(
        "Trump",
        "A card of the one suit that beats the other three in this deal. Aluette has no trumps.",
        "l'atout",
        "lah-TOO",
        "trump trumps",
    ),
    Term("Plain suit", "Any suit that is not trumps."),
    Term(
        "Follow suit",
        "To play a card of the suit that was led. You need to only in Bezique's last eight tricks.",
        "fournir",
        "foor-NEER",
    ),
    Term(
        "Stock", "The face-down pile that you draw from after a trick.", "le talon", "luh tah-LO(N)", "stock"
    ),
    Term(
        "Turn-up",
        "The face-up card beside the stock. Its suit is trumps, and it is the last card drawn.",
        "la retourne",
        "lah ruh-TOORN",
        "turn-up",
    ),
    Term("Twin", "The other copy of a card. The Bezique pack has two of each.", spotted="twin twins"),
    Term(
        "Meld",
        "A set of cards that scores when you lay it face up after winning a trick.",
        "l'annonce",
        "lah-NO(N)SS",
        "meld melds melded",
    ),
    Term(
        "Declare",
        "To lay down a meld and score it. You may, just after winning a trick and before drawing.",
        "annoncer",
        "ah-no(n)-SAY",
        "declare declared declaring",
    ),
    Term(
        "Marriage",
        "The king and queen of one suit: 20 points, or 40 in trumps.",
        "le mariage",
        "luh mar-YAHZH",
        "marriage marriages",
    ),
    Term("Royal marriage", "The king and queen of trumps: 40 points.", spotted="royal"),
    Term(
        "Sequence",
        "The ace, ten, king, queen and jack of trumps, declared together.",
        "la quinte",
        "lah ka(n)t",
        "sequence",
    ),
    Term("Four", "Four aces, kings, queens or jacks, in any suits.", "le carré", "luh kah-RAY", "fours"),
    Term(
        "Bezique",
        "The game (say “buh-ZEEK”), and its own meld: the queen of spades with her one special "
        "partner card, for 40 points.",
        "le bésigue",
        "luh bay-ZEEG",
    ),
    Term("Double bezique", "Both beziques at once, four cards in all: 500 points."),
    Term("Dix", "The seven of trumps, which is worth 10 points.", "dix (ten)", "deess", "dix"),
    Term(
        "Play-off",
        "The last eight tricks, once the stock is gone. There is no declaring, and you must follow suit.",
        spotted="play-off",
    ),
    Term(
        "Brisque",
        "An ace or a ten in the tricks that you won. Each scores 10 when the deal ends.",
        "la brisque",
        "lah breesk",
        "brisque brisques",
    ),
)
ALUETTE = (
    Term("Aluette", "The game, also called la Vache after its cow card.", "l'aluette", "lah-lew-ET"),
    Term(
        "Cavalière",
        "The woman on horseback, between the king and the jack. In an ordinary pack she is the queen.",
        "la cavalière",
        "lah kah-vahl-YAIR",
        "cavalière cavalières",
    ),
    Term(
        "Luette",
        "One of the four best cards: Monsieur, Madame, le Borgne and la Vache.",
        "la luette",
        "lah lew-ET",
        "luette luettes",
    ),
    Term(
        "Double",
        "One of the next four: Grand Neuf, Petit Neuf, Deux de chêne and Deux d'écrit.",
        "le double",
        "luh DOO-bluh",
        "doubles",
    ),
    Term("Figure", "An ace, king, cavalière or jack.", "la figure", "lah fee-GEWR", "figures"),
    Term(
        "Bigaille",
        "The small change: a number card with no name, from the nines down to the threes.",
        "la bigaille",
        "lah bee-GUY",
        "bigaille bigailles",
    ),
    Term("Monsieur", "The gentleman: the three of coins, best of all.", "Monsieur", "muh-SYUH", "monsieur"),
    Term("Madame", "The lady: the three of cups, second best.", "Madame", "mah-DAM", "madame"),
    Term("Le Borgne", "The one-eyed man: the two of coins, third.", "le Borgne", "luh BORN-yuh", "borgne"),
    Term("La Vache", "The cow: the two of cups, fourth.", "la Vache", "lah VASH", "vache"),
    Term("Grand Neuf", "The big nine: the nine of cups, fifth.", "Grand Neuf", "grah(n) NUF", "grand"),
    Term("Petit Neuf", "The little nine: the nine of coins, sixth.", "Petit Neuf", "puh-tee NUF", "petit"),
    Term(
        "Deux de chêne",
        "The two of oak: the two of batons, seventh.",
        "Deux de chêne",
        "duh duh SHEN",
        "chêne",
    ),
    Term(
        "Deux d'écrit",
        "The two of writing: the two of swords, eighth.",
        "Deux d'écrit",
        "duh day-KREE",
        "d'écrit",
    ),
    Term(
        "Chant",
        "If all four agree before play, two players share the twelve spare cards and discard six each.",
        "le chant",
        "luh shah(n)",
        "chant",
    ),
    Term(
        "Discard", "To put a card aside, face down, out of play.", "écarter", "ay-kar-TAY", "discard discards"
    ),
    Term(
        "Spoiled trick",
        "A trick whose highest cards tie. Nobody takes it, and the same player leads again.",
        "pourri (rotten)",
        "poo-REE",
        "spoil spoils spoiled spoiling pourri",
    ),
    Term(
        "Mordienne",
        "Winning the deal with an unbroken run of the last tricks, and none before them. It scores 2.",
        "la mordienne",
        "lah mor-DYEN",
        "mordienne",
    ),
    Term(
        "Signal",
        "A quick face or gesture that tells your partner about your hand.",
        "le signe",
        "luh SEEN-yuh",
    ),
)
SECTIONS = {"Words for any card game": ANY_GAME, "Words for Bezique": BEZIQUE, "Words for Aluette": ALUETTE}
SPOTTED = {word: term for terms in SECTIONS.values() for term in terms for word in term.spotted.split()}
