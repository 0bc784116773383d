"""Bring the catalogues in i18n up to date with the code, and compile them."""

import ast
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from jinja2 import Environment, nodes
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from .headless import provider

ROOT = Path(__file__).parents[1]
LAYERS = ("algorithms", "api", "core", "models")
LANGUAGES = ("de", "es")
CALLS = re.compile(r"(^|\.)(tr|translate|worded|info|warn|say|[A-Za-z]*Error|__init__)$")
BUILT_IN = re.compile("(Value|Type|OS|Arithmetic|NotImplemented)Error")
NOTE = " Translated by a language model, and not yet checked by a native speaker. "


class Recorder(QTranslator):
    def __init__(self) -> None:
        super().__init__()
        self.texts: set[str] = set()

    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, text: str, *_: Any) -> None:
        if context == "UrbanFabric":
            self.texts.add(text)


def _in_dialogs(provider: Any) -> set[str]:
    """Whatever is translated while every algorithm is made and shown."""
    recorder = Recorder()
    QCoreApplication.installTranslator(recorder)
    for algorithm in (each.create() for each in provider.algorithms()):
        algorithm.displayName(), algorithm.group(), algorithm.shortHelpString()
    QCoreApplication.removeTranslator(recorder)
    return recorder.texts


def _in_messages() -> Iterator[str]:
    for path in (path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".stages"):
                stages = [each for each in ast.walk(node.args[0]) if isinstance(each, ast.Dict)]
                yield from (ast.literal_eval(key) for each in stages for key in each.keys if key)
            if (
                isinstance(node, ast.Call)
                and node.args
                and isinstance(first := node.args[0], ast.Constant)
            ):
                name = ast.unparse(node.func)
                if (
                    isinstance(first.value, str)
                    and CALLS.search(name)
                    and not BUILT_IN.fullmatch(name)
                ):
                    yield first.value


def _in_reports() -> Iterator[str]:
    for path in (ROOT / "resources" / "reports").glob("*.html"):
        for call in (
            Environment(autoescape=True).parse(path.read_text("utf-8")).find_all(nodes.Call)
        ):
            if getattr(call.node, "name", "") == "_":
                yield call.args[0].as_const()


def source_texts(provider: Any) -> list[str]:
    return sorted({*_in_dialogs(provider), *_in_messages(), *_in_reports()} - {""})


def catalogue(language: str) -> Path:
    return ROOT / "i18n" / f"urbanfabric_{language}.ts"


def translations(language: str) -> dict[str, str]:
    path = catalogue(language)
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def update(language: str, texts: list[str]) -> int:
    """Returns how many texts still lack a translation."""
    known, root = (
        translations(language),
        ElementTree.Element("TS", version="2.1", language=language),
    )
    root.append(ElementTree.Comment(NOTE))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "UrbanFabric"
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    catalogue(language).parent.mkdir(exist_ok=True)
    ElementTree.ElementTree(root).write(catalogue(language), "utf-8", xml_declaration=True)
    subprocess.run(["lrelease", "-silent", catalogue(language)], check=True)
    return sum(not known.get(text) for text in texts)


def main() -> None:
    with provider() as loaded:
        texts = source_texts(loaded)
    for language in LANGUAGES:
        print(f"{catalogue(language).name}: {update(language, texts)} of {len(texts)} to translate")


if __name__ == "__main__":
    main()
