"""Fields in which a person picks one of a few words, such as the `decision` of a review."""

from collections.abc import Sequence

from ..errors import InputError
from .features import Features

ACCEPT, REJECT = "accept", "reject"


def decisions_in(layer: Features) -> list[str]:
    """Give each row's `decision`. Any text but `ACCEPT` and `REJECT` is one that was left empty."""
    return choices_in(layer, "decision", [ACCEPT, REJECT])


def texts_in(layer: Features, name: str) -> list[str]:
    """Give a field's values in lower case and without stray spaces. NULL is ""."""
    values = layer.required_column(name)
    return ["" if each is None else str(each).strip().lower() for each in values]


def choices_in(layer: Features, name: str, options: Sequence[str]) -> list[str]:
    """Give the texts of a field, and refuse any that is neither empty nor one of the options."""
    texts = texts_in(layer, name)
    for identifier, text in zip(layer.ids, texts, strict=True):
        if text not in ("", "null", *options):
            raise InputError(
                "Feature {id} of '{name}' has the {field} '{given}'. It must be empty, or one of: "
                "{options}.",
                id=identifier,
                name=layer.name,
                field=name,
                given=text,
                options=", ".join(options),
            )
    return texts
