"""Shows that ./dev translate --check fails on each kind of mistake, in a small project of its own."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "translations"))
import update  # noqa: E402

FILES = {
    "app/desktop/window.cpp": 'void f() { QObject::tr("Open %1"); QObject::tr("%n tasks", nullptr, 2); }',
    "widgets/none.cpp": "",
    "runtime/language/compiler/names.cpp": 'void g() { c.error(at, "no {} " "in {}", a, b); }',
    "runtime/world/builtins/senses.cpp": 'table.sense({"x", {}, "Metres east."});',
    "runtime/behaviour/plans.cpp": 'raise(site, fmt::format("{} is " R"(too "deep")", name));',
    "translations/run_messages.txt": '{} is too "deep"\n',
    "resources/examples/one.sand": "; One truck.\n\n(entity e)\n",
    "translations/sandtable_de.ts": """<?xml version="1.0" encoding="utf-8"?>
<!-- A note. -->
<TS version="2.1" language="de">
<context><name>QObject</name>
<message><source>Open %1</source><translation>Lade %1</translation></message>
<message numerus="yes"><source>%n tasks</source>
<translation><numerusform>%n Aufgabe</numerusform><numerusform>%n Aufgaben</numerusform></translation></message>
</context><context><name>Runtime</name>
<message><source>no {} in {}</source><translation>in {1} fehlt {0}</translation></message>
<message><source>Metres east.</source><translation>Meter nach Osten.</translation></message>
<message><source>{} is too "deep"</source><translation>{} ist zu tief</translation></message>
<message><source>One</source><translation>Eins</translation></message>
<message><source>One truck.</source><translation>Ein Lkw.</translation></message>
</context></TS>""",
}


class CheckTest(unittest.TestCase):
    def project(self, before: str = "", after: str = "") -> Path:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in FILES.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text.replace(before, after))
        return root

    def test_a_whole_translation_passes(self) -> None:
        self.assertEqual(update.run(self.project(), only_checks=True), [])

    def test_each_mistake_fails(self) -> None:
        for before, after, complaint in [
            ("Lade %1", "", "is not translated"),
            ("Lade %1", "Lade %2", "placeholders"),
            ("fehlt {0}", "fehlt es", "placeholders"),
            ("fehlt {0}", "fehlt {}", "placeholders"),
            ("fehlt {0}", "fehlt {0", "placeholders"),
            ("<numerusform>%n Aufgaben</numerusform>", "", "plural forms"),
            ("%n Aufgaben", "", "plural forms"),
            ('QObject::tr("Open %1");', "", "is stale"),
            ("void g() {", 'void g() { tr("new");', "is missing"),
            ('"Metres east."', '"Metres east.", "Metres west."', "is missing"),
        ]:
            with self.subTest(before=before, after=after):
                [problem] = update.run(self.project(before, after), only_checks=True)
                self.assertIn(complaint, problem)

    def test_a_new_string_needs_only_its_translation(self) -> None:
        root = self.project("void g() {", 'void g() { tr("new");')
        [problem] = update.run(root, only_checks=False)
        path = root / "translations/sandtable_de.ts"
        lines = path.read_text().split("\n")
        line = int(problem.split(":")[1]) - 1
        lines[line] = lines[line].replace("><", ">neu<")
        path.write_text("\n".join(lines))
        self.assertEqual(update.run(root, only_checks=False), [])
        self.assertNotIn("unfinished", path.read_text())
        self.assertIn("A note.", path.read_text())


if __name__ == "__main__":
    unittest.main()
