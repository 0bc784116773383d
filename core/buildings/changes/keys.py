"""The field that identifies the buildings of a register, and ids for new ones."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from uuid import NAMESPACE_OID, uuid5

from ...parsing import identifier_of
from ...vectors import Features

FID = "fid"  # the ids that a GeoPackage gives its features
OTHERS = "parcel|plot|owner|addr|street"  # whose ids a register may hold too
# The names of fields that may hold ids, from the likeliest down.
KEY_NAMES = (
    r"id|(building|bldg?|build|b)[_ ]?(id|no|nr|number)|ident\w*",
    r"gid|uid|uuid|guid|key|number|nr|no|ref",
    rf"(?!.*({OTHERS}))(\w+_id|id_\w+|(object|local|global|eg|to|gml|osm)id)",
    r"ogc_fid",
)
UUID = re.compile(r"(\{?)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(\}?)", re.IGNORECASE)
NOT_A_KEY = re.compile(f".*({OTHERS})", re.IGNORECASE)
NUMBERED = re.compile(r"(.*?)([0-9]{1,30})", re.DOTALL)


def likely_key(register: Features) -> str:
    """Give the field that tells buildings apart, or "" if there is none.

    It is named like an id, or else is the only one whose texts look like ids.
    """
    for pattern in KEY_NAMES:
        for position, (name, kind) in enumerate(register.fields.items()):
            if kind in (int, float, str) and re.fullmatch(pattern, name, re.IGNORECASE):
                values = [row[position] for row in register.rows if row[position] not in (None, "")]
                # The parts of a building may share its id, if the field's name leaves no doubt.
                may_repeat = pattern == KEY_NAMES[0]
                distinct = len(set(values))
                if distinct > len(register.rows) / 2 and (may_repeat or distinct == len(values)):
                    return name
    coded = [
        name
        for position, (name, kind) in enumerate(register.fields.items())
        if kind is str
        and not NOT_A_KEY.match(name)
        and _are_codes([str(row[position]) for row in register.rows])
    ]
    return coded[0] if len(coded) == 1 else ""


def _are_codes(texts: Sequence[str]) -> bool:
    """Tell whether texts all differ, and are UUIDs or else one word with a running number.

    >>> [_are_codes(each) for each in (["B-07", "B-12"], ["Mill 7", "Mill 9"], ["1931", "1958"])]
    [True, False, False]
    """
    if len(texts) < 2 or len(set(texts)) < len(texts):
        return False
    if all(map(UUID.fullmatch, texts)):
        return True
    prefix = texts[0].rstrip("0123456789")
    number = "[0-9]+" if re.fullmatch(r"[A-Za-z]\S*", prefix) else "[0-9]{9,}"
    return all(map(re.compile(re.escape(prefix) + number).fullmatch, texts))


def new_ids(existing: Sequence[object], kind: type, seed: str) -> Iterator[object]:
    """Yield unused ids that look like the `existing` ones. UUIDs follow from the `seed`.

    >>> ids = new_ids(["B-007", "B-012", None], str, "")
    >>> next(ids), next(ids), next(new_ids([3, 9], int, ""))
    ('B-013', 'B-014', 10)
    """
    if kind is not str:
        numbers = [each for each in existing if isinstance(each, int | float) and each == each]
        return map(kind, count(int(max(numbers, default=0)) + 1))
    texts = [str(each) for each in existing if each is not None]
    taken = set(map(identifier_of, texts))
    return (each for each in _texts_like(texts, seed) if identifier_of(each) not in taken)


def _texts_like(texts: Collection[str], seed: str) -> Iterator[str]:
    uuids = list(filter(None, map(UUID.fullmatch, texts)))
    if len(uuids) > len(texts) / 2:
        case = str.upper if uuids[0][0].isupper() else str.lower
        made = (uuid5(NAMESPACE_OID, f"{seed} {number}") for number in count())
        return (case(f"{uuids[0][1]}{each}{uuids[0][2]}") for each in made)
    numbered = [found.groups() for found in map(NUMBERED.fullmatch, texts) if found]
    if not numbered:
        return (f"new-{number}" for number in count(1))
    ((prefix, _),) = Counter(prefix for prefix, _ in numbered).most_common(1)
    last = max((digits for own, digits in numbered if own == prefix), key=int)
    return (f"{prefix}{number:0{len(last)}}" for number in count(int(last) + 1))
