"""Feedback for programs that run in a terminal."""

import sys

from ..core.engine import Feedback


class ConsoleFeedback(Feedback):
    def info(self, template: str, /, **arguments: object) -> None:
        print(template.format(**arguments), file=sys.stderr, flush=True)

    warn = info
