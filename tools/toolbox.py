"""Call the algorithms as a user's script would, through qgis_process."""

import json
import subprocess
import sys
from typing import Any


def command(algorithm: str, **parameters: object) -> list[str]:
    arguments = [
        f"{name}={each}"
        for name, value in parameters.items()
        for each in (value if isinstance(value, list) else [value])
    ]
    return ["qgis_process", "run", f"urbanfabric:{algorithm}", "--json", "--", *arguments]


def run(algorithm: str, **parameters: object) -> dict[str, Any]:
    """The algorithm's results. If it fails, the program ends with its message."""
    finished = subprocess.run(
        command(algorithm, **parameters), capture_output=True, text=True, check=False
    )
    if finished.returncode:
        sys.exit(finished.stderr.strip() or finished.stdout.strip())
    return json.loads(finished.stdout)["results"]
