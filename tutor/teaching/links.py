"""An exercise or a demonstration packed into a link: a version, then compressed JSON. Never code."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from urllib.parse import unquote

from tutor.errors import Impossible, Refused, Unreadable
from tutor.teaching.data import from_data, to_data
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import reader_of

VERSION = 1
MAX_PACKED = 8_000
MAX_UNPACKED = 64_000
# What most links say. Starting from it shrinks their QR codes. Any change needs a new VERSION.
USUAL = (
    b'"kind":"demo","title":"steps":[{"caption":"play":"","glow":""}],-coins-cups-batons-swords'
    b'"game":"aluette","rules":{"game_end":"five_deals","chant":"left_and_dealer","mordienne":true,'
    b'"signals":true},"start":{"winners":"you left partner right spoiled","trick":"hand":"melds":"just_won":'
    b"You have won the trick. Score as much as you can now. The stock is gone. Pick every card that "
    b"you may play. Who wins this deal, and what does it score? who_takes_the_trick most_points "
    b'"rows":{"faces":{},"trump":"","as_drawn":false},"led":"reply":"moves":[]},"goal":{"name":'
    b'{"version":1,"kind":"exercise","id":"shared","question":"Who takes this trick?","rule":"'
    b'","hints":[],"show":"","position":{"game":"bezique","rules":{"bezique":"QS JD","sequence":250,'
    b'"must_win":true,"seven":"exchange","last_trick":32,"target":1000},"arguments":[],"keywords":{}}}'
)
AGAIN = "Ask for it to be sent again, or scan its QR code."
DAMAGED = f"This link is damaged, so it cannot be opened. {AGAIN}"
LIMITS = f"A link holds at most {MAX_PACKED:,} characters, and {MAX_UNPACKED:,} bytes once unpacked."


def link(table: Exercise | Demo, site: str = "") -> str:
    """The address that opens `table` on `site`. Any copy of the site can open it."""
    if not isinstance(table, Exercise | Demo):
        raise Impossible("Only an exercise or a demonstration fits in a link.")
    text = json.dumps(to_data(replace(table, lesson="")), ensure_ascii=False, separators=(",", ":"))
    plain, packer = text.encode(errors="replace"), zlib.compressobj(9, zdict=USUAL)
    packed = urlsafe_b64encode(packer.compress(plain) + packer.flush()).decode().rstrip("=")
    if len(plain) > MAX_UNPACKED or len(packed) > MAX_PACKED:
        raise Impossible(f"This is too big for a link. {LIMITS} Publish it in a notebook instead.")
    # The final letter keeps chat programs from taking a closing hyphen for punctuation.
    return f"{site and site.rstrip('/') + '/'}shared/#v{VERSION}-{packed}z"


def opened(address: str) -> Exercise | Demo:
    """What a link holds, given all of it or the part after "#". Raises `Refused` with the cause."""
    if len(address) > 4 * MAX_PACKED:
        raise Unreadable(f"This link is too big. {LIMITS}")
    # Mail folds long lines, and sentences put stops and brackets round a link.
    fragment = re.sub(r"\s", "", unquote(address)).rpartition("#")[2].strip("<>()[].,;!\"'“”")
    if not (found := re.fullmatch(r"v([0-9]{1,6})-(.*)", fragment)):
        raise Unreadable("That is not the link of a shared exercise, which has “#v1-” in it.")
    if int(found[1]) > VERSION:
        raise Unreadable("This link was made by a newer card-tutor. Upgrade to open it.")
    if len(packed := found[2].removesuffix("z")) > MAX_PACKED:
        raise Unreadable(f"This link is too big. {LIMITS}")
    try:
        data = json.loads(_unpacked(packed).decode())
        json.dumps(data, ensure_ascii=False).encode()  # half a surrogate pair could not be displayed
        if not isinstance(data, dict) or data.get("kind") not in ("exercise", "demo") or "lesson" in data:
            raise Unreadable("This link holds neither an exercise nor a demonstration.")
        if not isinstance(data.get("rule", ""), str):
            raise Unreadable(DAMAGED)
        table = from_data(data)
    except Refused:
        raise
    except (ArithmeticError, RecursionError, ValueError, zlib.error) as error:
        raise Unreadable(DAMAGED) from error
    assert isinstance(table, Exercise | Demo)
    if isinstance(table, Demo):  # cards to point out are otherwise read only when their step is shown
        for step, position in zip(table.steps, table.positions, strict=False):
            reader_of(position.rules).cards(step.glow)
    return table


def _unpacked(packed: str) -> bytes:
    if not re.fullmatch(r"[\w-]*", packed, re.ASCII):
        raise Unreadable(DAMAGED)
    whole = packed[:-1] if len(packed) % 4 == 1 else packed  # one character alone holds no byte
    unpacker = zlib.decompressobj(zdict=USUAL)
    plain = unpacker.decompress(urlsafe_b64decode(whole + "=" * (-len(whole) % 4)), MAX_UNPACKED + 1)
    if len(plain) > MAX_UNPACKED:
        raise Unreadable(f"This link is too big. {LIMITS}")
    if not unpacker.eof:
        raise Unreadable(f"This link is cut short or damaged. {AGAIN}")
    return plain
