#!/usr/bin/env python3
"""Brings the .ts files in this folder up to date with the sources, and lists what is wrong in them.

With --check it changes nothing, and a file that is out of date is wrong too."""

import ast
import json
import re
import shutil
import string
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
PLURAL_FORMS = {"de": 2, "en": 2}

LITERAL = r'(?:(?:R"\(.*?\)"|"(?:\\.|[^"\\\n])*")\s*)+'
MARKED = re.compile(rf"\b(?:tr|trLater)\(\s*({LITERAL})")
# Compilation::error() and warn() translate the format that follows the node.
REPORTED = re.compile(rf'\b(?:error|warn)\([^;"]*?,\s*({LITERAL})')
# The tables need no marks. Their help lines are sentences, and their parameters are in capitals.
TABLES = ["language/core_forms.cpp", "language/form.cpp", "language/xml/n*.cpp", "world/builtins/*.cpp"]
HELP_OR_PARAMETER = re.compile(r'(R"\(|")[A-Z].* .*\.\)?"|"(?!X Y)[A-Z][A-Z-]+"', re.DOTALL)
# What these say is kept in English, and recognised by its format where the window shows it. It needs no marks.
MESSAGE_SOURCES = ["behaviour/**/*", "world/**/*", "gdal/*", "terrain/raster.cpp", "terrain/height_cache.cpp",
                   "language/arithmetic.h", "language/script/evaluator.cpp", "language/terrain_file.cpp",
                   "trials/sweep/sweep_runs.cpp"]
MESSAGE = re.compile(r"(?=[a-z{]|GDAL)(?=.* )(?=.*[a-z]{3}).*", re.DOTALL)
NO_MESSAGES = {"international foot", "task {:016x}"}


def literals_in(text: str) -> list[str]:
    return [each for each in re.findall(rf"//.*|assert\(.*|'\\?.'|({LITERAL})", text) if each]


def value_of(literal: str) -> str:
    parts = re.findall(r'R"\((.*?)\)"|("(?:\\.|[^"\\])*")', literal, re.DOTALL)
    return "".join(raw or ast.literal_eval(plain) for raw, plain in parts)


def message_formats(root: Path) -> list[str]:
    """The formats of a run's errors and warnings, for language::trMessage()."""
    found: set[str] = set()
    for path in (path for pattern in MESSAGE_SOURCES for path in root.glob(f"runtime/{pattern}") if path.is_file()):
        text = path.read_text()
        # A marked literal is translated at once, except on its way into a log.
        is_for_log = "InEnglish" in text or path.stem == "terrain_file"
        found.update(map(value_of, set(literals_in(text)) - set([] if is_for_log else MARKED.findall(text))))
    return sorted(each for each in found - NO_MESSAGES if MESSAGE.fullmatch(each))


def runtime_literals(root: Path) -> Iterator[str]:
    """The C++ literals that the window looks up in the context "Runtime"."""
    runtime = root / "runtime"
    for path in sorted(runtime.rglob("*.cpp")):
        text = path.read_text()
        yield from MARKED.findall(text)
        if path.parent.name == "compiler":
            yield from REPORTED.findall(text)
        if any(path.match(table) for table in TABLES):
            yield from (each for each in literals_in(text) if HELP_OR_PARAMETER.fullmatch(each.strip()))
    yield from (json.dumps(each, ensure_ascii=False) for each in message_formats(root))
    # The welcome page shows each example's name and first comment.
    for path in sorted(root.glob("resources/examples/*.sand")):
        yield f'"{path.stem.capitalize()}"'
        if comment := re.match(r"(?:; .+\n)+", path.read_text()):
            yield 'R"(' + " ".join(line[2:] for line in comment[0].splitlines()) + ')"'


def update(root: Path, path: Path) -> None:
    notes = "".join(re.findall(r"<!--.*?-->\n", path.read_text(), re.DOTALL))
    with tempfile.TemporaryDirectory() as folder:
        marked = Path(folder, "runtime.cpp")
        marked.write_text("".join(f'QT_TRANSLATE_NOOP("Runtime", {literal});\n'
                                  for literal in runtime_literals(root) if re.search("[A-Za-z]{2}", literal)))
        subprocess.run([LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-I", root,
                        "-disable-heuristic", "similartext", "-disable-heuristic", "number",
                        *(["-pluralonly"] if path.stem.endswith("_en") else []),
                        root / "app/desktop", root / "widgets", marked, "-ts", path], check=True)
    # Whatever has been filled in counts as finished, so that a text editor is enough.
    text = re.sub(r' type="unfinished"(?=>(\s*<numerusform>)?[^<\n])', "", path.read_text())
    path.write_text(text.replace("<TS ", notes + "<TS ", 1))  # lupdate drops comments.


def messages(path: Path) -> dict[tuple[str, str, str], ElementTree.Element]:
    return {(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def placeholders(context: str, text: str) -> list[str]:
    """What a translation must keep, in any order."""
    for_qt = set(re.findall(r"%L?(?:\d+|n)|\[\*\]|\|\d", text))
    if context != "Runtime":
        return sorted(for_qt)
    try:
        fields = [(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None]
    except ValueError:
        return ["unbalanced braces"]
    if any(name == "" for name, _ in fields) and any(name.isdigit() for name, _ in fields):
        return ["{} mixed with {0}"]
    return sorted(for_qt | {f"{{{name or index}:{spec}}}" for index, (name, spec) in enumerate(fields)})


def mistakes_in(context: str, source: str, forms: list[str], count: int) -> Iterator[str]:
    if not any(forms):
        yield "is not translated"
    elif len(forms) != count or not all(forms):
        yield f"needs {count} plural forms"
    else:
        wanted = placeholders(context, source)
        for form in forms:
            if placeholders(context, form) != wanted:
                yield f"has the placeholders {wanted}, but its translation has {placeholders(context, form)}"


def problems(path: Path, current: Path) -> Iterator[str]:
    """Compares a file with its updated copy."""
    found, wanted = messages(path), messages(current)
    lines = [number for number, line in enumerate(path.read_text().split("\n"), 1) if "<translation" in line]
    for key in sorted(wanted.keys() - found.keys()):
        yield f"{path}: {key[1]!r} is missing; run ./dev translate"
    for line, (key, message) in zip(lines, found.items(), strict=True):
        is_plural = message.get("numerus") == "yes"
        forms = [form.text or "" for form in message.iterfind("translation/*" if is_plural else "translation")]
        count = PLURAL_FORMS[path.stem.partition("_")[2]] if is_plural else 1
        mistakes = mistakes_in(key[0], key[1], forms, count) if key in wanted else ["is stale; run ./dev translate"]
        yield from (f"{path}:{line}: {key[1]!r} {mistake}" for mistake in mistakes)


def run(root: Path, only_checks: bool) -> list[str]:
    found: list[str] = []
    listed, formats = root / "translations/run_messages.txt", "".join(f"{each}\n" for each in message_formats(root))
    if not listed.exists() or listed.read_text() != formats:
        if only_checks:
            found.append(f"{listed} is out of date; run ./dev translate")
        else:
            listed.write_text(formats)
    for path in sorted((root / "translations").glob("*.ts")):
        with tempfile.TemporaryDirectory() as folder:
            current = Path(shutil.copy(path, folder)) if only_checks else path
            update(root, current)
            found += problems(path, current)
    return found


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit("Usage: ./dev translate [--check]")
    sys.exit("\n".join(run(ROOT, only_checks=len(sys.argv) > 1)) or 0)
