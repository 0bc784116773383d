"""Write the plugin's ZIP to dist."""

import configparser
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = (
    "LICENSE", "README.md", "CHANGELOG.md", "metadata.txt", "__init__.py", "plugin.py",
    "algorithms/**/*.py", "api/**/*.py", "core/**/*.py", "models/**/*.py", "resources/**/*.*",
    "i18n/*.qm", "docs/**/*.*",
)  # fmt: skip


def write_zip(folder: Path) -> Path:
    metadata = configparser.ConfigParser()
    metadata.read(ROOT / "metadata.txt", "utf-8")
    folder.mkdir(exist_ok=True)
    path = folder / f"urbanfabric-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(file for pattern in SHIPPED for file in ROOT.glob(pattern)):
            entry = zipfile.ZipInfo(f"urbanfabric/{file.relative_to(ROOT).as_posix()}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return path


if __name__ == "__main__":
    print(write_zip(ROOT / "dist"))
