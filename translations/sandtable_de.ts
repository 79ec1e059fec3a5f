<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated: a language model wrote this German, and no native speaker has reviewed it. The glossary is in docs/translations.md. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n läuft</numerusform>
            <numerusform>%n laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n gescheitert</numerusform>
            <numerusform>%n gescheitert</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardMarks</name>
    <message>
        <source>a trigger</source>
        <translation>einen Trigger</translation>
    </message>
    <message>
        <source>Dropped by %1. The plan goes on after this statement.</source>
        <translation>Verworfen durch %1. Der Plan geht nach dieser Anweisung weiter.</translation>
    </message>
    <message>
        <source>Add :resume</source>
        <translation>:resume hinzufügen</translation>
    </message>
    <message>
        <source>Suspended by %1. Carries on when that block ends.</source>
        <translation>Unterbrochen durch %1. Geht weiter, wenn dieser Block endet.</translation>
    </message>
    <message>
        <source>Fired on tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>This scenario</source>
        <translation>Dieses Szenario</translation>
    </message>
    <message>
        <source>Shady</source>
        <translation>Shady</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Häufig</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Open a plan, tree or graph first, or add one from the Insert menu.</source>
        <translation>Öffnen Sie zuerst einen Plan, Baum oder Graphen, oder legen Sie im Menü „Einfügen“ einen an.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollknoten</translation>
    </message>
    <message>
        <source>In these files</source>
        <translation>In diesen Dateien</translation>
    </message>
    <message>
        <source>Subtrees</source>
        <translation>Teilbäume</translation>
    </message>
    <message>
        <source>Decorators</source>
        <translation>Dekoratoren</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Nav2 controls and decorators</source>
        <translation>Nav2-Steuerung</translation>
    </message>
    <message>
        <source>Nav2 actions</source>
        <translation>Nav2-Aktionen</translation>
    </message>
    <message>
        <source>Nav2 conditions</source>
        <translation>Nav2-Bedingungen</translation>
    </message>
    <message>
        <source>Tests and sweeps</source>
        <translation>Tests und Versuchsreihen</translation>
    </message>
</context>
<context>
    <name>ClockLabel</name>
    <message>
        <source>Tick %1, time %2</source>
        <translation>Tick %1, Zeit %2</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>%1 could not be saved.</source>
        <translation>%1 ließ sich nicht speichern.</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Changing it renames every use.</source>
        <translation>Eine Änderung benennt alle Verwendungen um.</translation>
    </message>
    <message>
        <source>The text is still being checked. Try again in a moment.</source>
        <translation>Der Text wird noch geprüft. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Choose what to do</source>
        <translation>Tätigkeit wählen</translation>
    </message>
    <message>
        <source>The interrupted task carries on afterwards. Otherwise it is dropped.</source>
        <translation>Die unterbrochene Aufgabe geht danach weiter. Andernfalls wird sie verworfen.</translation>
    </message>
    <message>
        <source>It is not tested while the block of a trigger with a higher priority runs.</source>
        <translation>Wird nicht geprüft, solange der Block eines Triggers mit höherer Priorität läuft.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>GroundLegend</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Metres assumed for heights</source>
        <translation>Meter für Höhen angenommen</translation>
    </message>
    <message>
        <source>Metres assumed for heights and cells</source>
        <translation>Meter für Höhen und Zellen angenommen</translation>
    </message>
    <message>
        <source>Metres assumed for cells</source>
        <translation>Meter für Zellen angenommen</translation>
    </message>
    <message>
        <source>Part of the file cannot be read</source>
        <translation>Ein Teil der Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° W</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>%1° O</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>%1° S</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>%1° N</translation>
    </message>
    <message>
        <source>Where the file has no heights</source>
        <translation>Wo die Datei keine Höhen hat</translation>
    </message>
</context>
<context>
    <name>InsertMenu</name>
    <message>
        <source>Insert Behaviour Tree</source>
        <translation>Verhaltensbaum einfügen</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Shady Tree</source>
        <translation>&amp;Shady-Baum</translation>
    </message>
    <message>
        <source>Behaviour &amp;Tree</source>
        <translation>Verhaltens&amp;baum</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Entity</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>P&amp;oint</source>
        <translation>P&amp;unkt</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>&amp;Route</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>Gebie&amp;t</translation>
    </message>
    <message>
        <source>&amp;Variable</source>
        <translation>&amp;Variable</translation>
    </message>
    <message>
        <source>G&amp;lobal</source>
        <translation>G&amp;lobale Variable</translation>
    </message>
    <message>
        <source>Se&amp;nse</source>
        <translation>Se&amp;nsor</translation>
    </message>
    <message>
        <source>Stand-in Task</source>
        <translation>Platzhalter-Aufgabe</translation>
    </message>
    <message>
        <source>Stand-in Sense</source>
        <translation>Platzhalter-Sensor</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Param</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messgröße</translation>
    </message>
    <message>
        <source>E&amp;xpectation</source>
        <translation>Er&amp;wartung</translation>
    </message>
    <message>
        <source>Eng&amp;ine</source>
        <translation>Eng&amp;ine</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>&amp;English</source>
        <extracomment>The name of your language, in that language. Say so if a machine translated it.</extracomment>
        <translation>&amp;Deutsch (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when you next start Sandtable.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Sandtable.</translation>
    </message>
</context>
<context>
    <name>LineMarks</name>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
</context>
<context>
    <name>LiveDiagram</name>
    <message>
        <source>%L1 ns</source>
        <translation>%L1 ns</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Tick %L1</source>
        <translation>Tick %L1</translation>
    </message>
    <message>
        <source>The tick graph</source>
        <translation>Der Tick-Graph</translation>
    </message>
    <message>
        <source>%1 runs next</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Run by %1.</source>
        <translation>Ausgeführt von %1.</translation>
    </message>
    <message>
        <source>Steps done: %2 of %1.</source>
        <translation>Fertige Schritte: %2 von %1.</translation>
    </message>
    <message>
        <source>Critical path %1</source>
        <translation>Kritischer Pfad %1</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Runs next</source>
        <translation>Läuft als Nächstes</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>Thread %1</translation>
    </message>
    <message>
        <source>on the critical path</source>
        <translation>auf dem kritischen Pfad</translation>
    </message>
    <message>
        <source>T%1</source>
        <translation>T%1</translation>
    </message>
</context>
<context>
    <name>Looks</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Not armed yet</source>
        <translation>Noch nicht scharf</translation>
    </message>
    <message>
        <source>Just armed</source>
        <translation>Soeben scharf</translation>
    </message>
    <message>
        <source>Armed, false</source>
        <translation>Scharf, falsch</translation>
    </message>
    <message>
        <source>Still true</source>
        <translation>Noch wahr</translation>
    </message>
    <message>
        <source>Outranked</source>
        <translation>Nachrangig</translation>
    </message>
    <message>
        <source>Fired, running</source>
        <translation>Ausgelöst, läuft</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>Vertagt</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Im Cache</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>Nichts wählbar</translation>
    </message>
    <message>
        <source>Resource held</source>
        <translation>Ressource belegt</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Aufgehalten</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Param</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Shady tree</source>
        <translation>Shady-Baum</translation>
    </message>
    <message>
        <source>Behaviour tree</source>
        <translation>Verhaltensbaum</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
</context>
<context>
    <name>MapEdits</name>
    <message>
        <source>%1 is not written in plain numbers. Change it in the text.</source>
        <translation>%1 ist nicht in einfachen Zahlen angegeben. Ändern Sie es im Text.</translation>
    </message>
    <message>
        <source>%1 is placed by %2. Change that in the text.</source>
        <translation>%1 wird durch %2 platziert. Ändern Sie das im Text.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 corners.</source>
        <translation>%1 braucht mindestens %2 Ecken.</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>MocksPanel</name>
    <message>
        <source>Click a result to flip it</source>
        <translation>Klick kehrt ein Ergebnis um</translation>
    </message>
    <message>
        <source>Needed to run</source>
        <translation>Zum Ausführen nötig</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Unknown nodes</source>
        <translation>Unbekannte Knoten</translation>
    </message>
    <message>
        <source>A known node stands in</source>
        <translation>Ein bekannter Knoten springt ein</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>Blackboard</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Anfangswerte</translation>
    </message>
    <message>
        <source>By code</source>
        <translation>Per Code</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>The scenario&apos;s own code decides this one. Double-click the row to see it.</source>
        <translation>Hier entscheidet der Code des Szenarios. Ein Doppelklick auf die Zeile zeigt ihn.</translation>
    </message>
    <message>
        <source>With a duration, the results say how each run ends, so running cannot be one of them.</source>
        <translation>Mit einer Dauer geben die Ergebnisse an, wie jeder Durchlauf endet; running ist daher nicht möglich.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>running running success</source>
        <translation>running running success</translation>
    </message>
    <message>
        <source>Expected success, failure, running or skipped: one, or several to give in turn.</source>
        <translation>Erwartet: success, failure, running oder skipped; eines, oder mehrere, die der Reihe nach gelten.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>Expected a number of seconds, such as 2.5.</source>
        <translation>Erwartet: eine Zahl von Sekunden wie 2.5.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>nicht geschrieben</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Unknown node</source>
        <translation>Unbekannter Knoten</translation>
    </message>
    <message>
        <source>Its rules are not known. Choose a node to run in its place; Sequence just ticks the children.</source>
        <translation>Seine Regeln sind unbekannt. Wählen Sie einen Knoten, der an seiner Stelle läuft; Sequence tickt einfach die Kinder.</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>Läuft als</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Braucht %1</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>A script uses this constant, and the run stops there unless it has a value.</source>
        <translation>Ein Skript verwendet diese Konstante; ohne Wert stoppt der Lauf dort.</translation>
    </message>
    <message>
        <source>The tree reads this entry, and nothing in it writes that. Give the value that the robot would.</source>
        <translation>Der Baum liest diesen Eintrag, aber nichts darin schreibt ihn. Geben Sie den Wert an, den der Roboter liefern würde.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number or a text</source>
        <translation>eine Zahl oder ein Text</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>Erwartet: eine Zahl.</translation>
    </message>
</context>
<context>
    <name>NameActions</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The text is still being checked. Try again in a moment.</source>
        <translation>Der Text wird noch geprüft. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Put the cursor on a name that this scenario defines.</source>
        <translation>Setzen Sie den Cursor auf einen Namen, den dieses Szenario definiert.</translation>
    </message>
    <message>
        <source>%1 %2 gets this name in every file. Uses: %3.</source>
        <translation>%1 %2 wird in allen Dateien umbenannt. Verwendungen: %3.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Select the statements or connections to extract.</source>
        <translation>Wählen Sie die Anweisungen oder Verbindungen aus, die ausgelagert werden sollen.</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Auslagern</translation>
    </message>
    <message>
        <source>A new tree of this name takes the selected nodes.</source>
        <translation>Ein neuer Baum dieses Namens übernimmt die ausgewählten Knoten.</translation>
    </message>
    <message>
        <source>A new node of this name takes the selected connections.</source>
        <translation>Ein neuer Knoten dieses Namens übernimmt die ausgewählten Verbindungen.</translation>
    </message>
    <message>
        <source>A new plan of this name takes the selected statements.</source>
        <translation>Ein neuer Plan dieses Namens übernimmt die ausgewählten Anweisungen.</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur Def&amp;inition</translation>
    </message>
    <message>
        <source>Find U&amp;ses</source>
        <translation>&amp;Verwendungen suchen</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>E&amp;xtract…</source>
        <translation>A&amp;uslagern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>&amp;Diagram…</source>
        <translation>&amp;Diagramm…</translation>
    </message>
    <message>
        <source>Open a plan, tree or graph in its visual editor to export it.</source>
        <translation>Öffnen Sie zum Exportieren einen Plan, Baum oder Graphen im grafischen Editor.</translation>
    </message>
</context>
<context>
    <name>OfferedFix</name>
    <message>
        <source>Have %1 run it</source>
        <translation>Von %1 ausführen lassen</translation>
    </message>
    <message>
        <source>Have %1 run it instead</source>
        <translation>Stattdessen von %1 ausführen lassen</translation>
    </message>
</context>
<context>
    <name>OutlinePanel</name>
    <message>
        <source>Triggered</source>
        <translation>Ausgelöst</translation>
    </message>
</context>
<context>
    <name>PageLayer</name>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n wartet</numerusform>
            <numerusform>%n warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>Elevation files (%1)</source>
        <translation>Höhendateien (%1)</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>It is too large for a PNG. Export it as SVG, or fold some of it.</source>
        <translation>Das ist zu groß für ein PNG. Exportieren Sie es als SVG, oder klappen Sie Teile ein.</translation>
    </message>
    <message>
        <source>There is not enough memory for a PNG. Export it as SVG.</source>
        <translation>Der Speicher reicht nicht für ein PNG. Exportieren Sie es als SVG.</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
</context>
<context>
    <name>PlanLayout</name>
    <message>
        <source>If a task fails or is dropped</source>
        <translation>Wenn eine Aufgabe scheitert oder verworfen wird</translation>
    </message>
    <message>
        <source>Else</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>However it ends</source>
        <translation>In jedem Fall am Ende</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>Der Block</translation>
    </message>
</context>
<context>
    <name>PlanPainter</name>
    <message>
        <source>Type, or drag from the palette</source>
        <translation>Tippen oder aus der Palette ziehen</translation>
    </message>
    <message numerus="yes">
        <source>%n inside</source>
        <translation>
            <numerusform>%n enthalten</numerusform>
            <numerusform>%n enthalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>Now %1.</source>
        <translation>Jetzt: %1.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>{:.0f} of {} done</source>
        <translation>{:.0f} von {} fertig</translation>
    </message>
    <message>
        <source>Entities {}–{}</source>
        <translation>Einheiten {}–{}</translation>
    </message>
    <message>
        <source>the seed or the tick rate has changed</source>
        <translation>der Seed oder die Tickrate hat sich geändert</translation>
    </message>
    <message>
        <source>the engines or pools have changed</source>
        <translation>die Engines oder Pools haben sich geändert</translation>
    </message>
    <message>
        <source>the stores have changed</source>
        <translation>die Ablagen haben sich geändert</translation>
    </message>
    <message>
        <source>the entities, or their sides, kinds or groups, have changed</source>
        <translation>die Einheiten oder ihre Seiten, Arten oder Gruppen haben sich geändert</translation>
    </message>
    <message>
        <source>a variable holds a route or an area, and those have changed or moved</source>
        <translation>eine Variable enthält eine Route oder ein Gebiet, und diese wurden geändert oder verschoben</translation>
    </message>
    <message>
        <source>an entity is waiting to be created</source>
        <translation>eine Einheit wartet auf ihre Erzeugung</translation>
    </message>
    <message>
        <source>a record of its host is malformed</source>
        <translation>ein Datensatz ihres Hosts ist fehlerhaft</translation>
    </message>
    <message>
        <source>it needs {}, which is not recorded; expected {} to be loaded first, with --plugin or File &gt; Plugins</source>
        <translation>sie braucht {}, was nicht aufgezeichnet ist; zuerst muss {} geladen werden, mit --plugin oder „Datei &gt; Plugins“</translation>
    </message>
    <message>
        <source>a plugin that registers it</source>
        <translation>ein Plugin, das es registriert,</translation>
    </message>
    <message>
        <source>the plugin {}</source>
        <translation>das Plugin {}</translation>
    </message>
    <message>
        <source>a host&apos;s terrain</source>
        <translation>das Gelände eines Hosts</translation>
    </message>
    <message>
        <source>the pure primitive {}</source>
        <translation>das reine Primitiv {}</translation>
    </message>
    <message>
        <source>there are bytes after its end</source>
        <translation>nach ihrem Ende folgen noch Bytes</translation>
    </message>
    <message>
        <source>a record is malformed</source>
        <translation>ein Datensatz ist fehlerhaft</translation>
    </message>
    <message>
        <source>the record {}</source>
        <translation>den Datensatz {}</translation>
    </message>
    <message>
        <source>the terrain is smaller than the one that was recorded</source>
        <translation>das Gelände ist kleiner als das aufgezeichnete</translation>
    </message>
    <message>
        <source>its version is no number</source>
        <translation>ihre Version ist keine Zahl</translation>
    </message>
    <message>
        <source>version {}</source>
        <translation>die Version {}</translation>
    </message>
    <message>
        <source>the plugins are not those that it began with</source>
        <translation>die Plugins sind nicht die, mit denen der Lauf begann</translation>
    </message>
    <message>
        <source>the terrain has changed</source>
        <translation>das Gelände hat sich geändert</translation>
    </message>
    <message>
        <source>the replay differs from the recorded run by tick {}</source>
        <translation>die Wiedergabe weicht spätestens in Tick {} vom aufgezeichneten Lauf ab</translation>
    </message>
    <message>
        <source>the replay agrees with the recorded run up to tick {}, but differs from it by tick {}</source>
        <translation>die Wiedergabe stimmt bis Tick {} mit dem aufgezeichneten Lauf überein, weicht aber spätestens in Tick {} ab</translation>
    </message>
    <message>
        <source>cannot read this file: {}</source>
        <translation>diese Datei ist nicht lesbar: {}</translation>
    </message>
    <message>
        <source>this is not a recording; expected a file that run --record wrote</source>
        <translation>dies ist keine Aufzeichnung; erwartet: eine Datei, die run --record geschrieben hat</translation>
    </message>
    <message>
        <source>this recording has {}, which needs a newer Sandtable</source>
        <translation>diese Aufzeichnung hat {} und braucht daher ein neueres Sandtable</translation>
    </message>
    <message>
        <source>this recording is truncated</source>
        <translation>diese Aufzeichnung ist abgeschnitten</translation>
    </message>
    <message>
        <source>this recording is damaged: {}</source>
        <translation>diese Aufzeichnung ist beschädigt: {}</translation>
    </message>
    <message>
        <source>this recording unpacks to more than the limit of 256 MB</source>
        <translation>diese Aufzeichnung überschreitet entpackt die Grenze von 256 MB</translation>
    </message>
    <message>
        <source>the scenario in this recording cannot be run here: {}</source>
        <translation>das Szenario dieser Aufzeichnung lässt sich hier nicht ausführen: {}</translation>
    </message>
    <message>
        <source>expected one statement</source>
        <translation>erwartet: genau eine Anweisung</translation>
    </message>
    <message>
        <source>expected one expression</source>
        <translation>erwartet: genau ein Ausdruck</translation>
    </message>
    <message>
        <source>create cannot be typed; put it in a plan, and call that</source>
        <translation>create lässt sich nicht eintippen; schreiben Sie es in einen Plan und rufen Sie diesen auf</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>meinten Sie {}?</translation>
    </message>
    <message>
        <source>{} is read but never written; {}</source>
        <translation>{} wird gelesen, aber nie geschrieben; {}</translation>
    </message>
    <message>
        <source>expected the host to write it, or to have it as a constant</source>
        <translation>erwartet: dass der Host es schreibt oder als Konstante kennt</translation>
    </message>
    <message>
        <source>no tree has an entry named {}; {}</source>
        <translation>kein Baum hat einen Eintrag namens {}; {}</translation>
    </message>
    <message>
        <source>expected a key that a port or a script names</source>
        <translation>erwartet: ein Schlüssel, den ein Port oder ein Skript nennt</translation>
    </message>
    <message>
        <source>) to end {}; several statements in one branch go inside (do ...)</source>
        <translation>) als Abschluss von {}; mehrere Anweisungen in einem Zweig gehören in (do ...)</translation>
    </message>
    <message>
        <source>:resume, :priority N or a statement</source>
        <translation>:resume, :priority N oder eine Anweisung</translation>
    </message>
    <message>
        <source>a number after :priority</source>
        <translation>eine Zahl nach :priority</translation>
    </message>
    <message>
        <source>{} or ), as in {}</source>
        <translation>{} oder ), wie in {}</translation>
    </message>
    <message>
        <source>this gives {} to {}; expected {}</source>
        <translation>dies übergibt {} an {}; erwartet: {}</translation>
    </message>
    <message>
        <source>1 argument</source>
        <translation>1 Argument</translation>
    </message>
    <message>
        <source>{} arguments</source>
        <translation>{} Argumente</translation>
    </message>
    <message>
        <source>{} is a node, which only a connection can call; expected {}</source>
        <translation>{} ist ein Knoten, den nur eine Verbindung aufrufen kann; erwartet: {}</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>a route</source>
        <translation>eine Route</translation>
    </message>
    <message>
        <source>an area</source>
        <translation>ein Gebiet</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>eine Variable</translation>
    </message>
    <message>
        <source>a global</source>
        <translation>eine globale Variable</translation>
    </message>
    <message>
        <source>a param</source>
        <translation>ein Parameter</translation>
    </message>
    <message>
        <source>a sense</source>
        <translation>ein Sensor</translation>
    </message>
    <message>
        <source>an entity</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>a plan</source>
        <translation>ein Plan</translation>
    </message>
    <message>
        <source>a Shady tree</source>
        <translation>ein Shady-Baum</translation>
    </message>
    <message>
        <source>a behaviour tree</source>
        <translation>ein Verhaltensbaum</translation>
    </message>
    <message>
        <source>a stand-in</source>
        <translation>ein Platzhalter</translation>
    </message>
    <message>
        <source>a graph</source>
        <translation>ein Graph</translation>
    </message>
    <message>
        <source>an engine</source>
        <translation>eine Engine</translation>
    </message>
    <message>
        <source>a pool</source>
        <translation>ein Pool</translation>
    </message>
    <message>
        <source>a store</source>
        <translation>eine Ablage</translation>
    </message>
    <message>
        <source>a measure</source>
        <translation>eine Messgröße</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>ein Knoten</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>ein Schritt</translation>
    </message>
    <message>
        <source>an expectation</source>
        <translation>eine Erwartung</translation>
    </message>
    <message>
        <source>store</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>{} is part of the language; expected another name</source>
        <translation>{} gehört zur Sprache; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>{} is already {}, at {}; expected another name</source>
        <translation>{} ist bereits {}, bei {}; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>this is more than the limit of {} resources</source>
        <translation>dies überschreitet die Grenze von {} Ressourcen</translation>
    </message>
    <message>
        <source>expected {}, which this {} carries at {}, but this is {}</source>
        <translation>erwartet: {}, wie diese {} es bei {} enthält, aber dies ist {}</translation>
    </message>
    <message>
        <source>there are more mistakes from here on than the {} that are shown</source>
        <translation>ab hier gibt es mehr Fehler als die {} angezeigten</translation>
    </message>
    <message>
        <source>the program is past the limit of {} instructions, or of {} combinations of arguments</source>
        <translation>das Programm überschreitet die Grenze von {} Instruktionen oder von {} Argumentkombinationen</translation>
    </message>
    <message>
        <source>this is {}; expected {}, to compare with the first</source>
        <translation>dies ist {}; erwartet: {}, zum Vergleich mit dem ersten Wert</translation>
    </message>
    <message>
        <source>task or sense, as in (stand-in task dock (takes 2))</source>
        <translation>task oder sense, wie in (stand-in task dock (takes 2))</translation>
    </message>
    <message>
        <source>one outer list of nodes in a .sde file: ((node root &quot;&quot; ...) ...)</source>
        <translation>eine äußere Liste von Knoten in einer .sde-Datei: ((node root &quot;&quot; ...) ...)</translation>
    </message>
    <message>
        <source>two numbers, as in (lonlat -71.3 44.27)</source>
        <translation>zwei Zahlen, wie in (lonlat -71.3 44.27)</translation>
    </message>
    <message>
        <source>a corner: two numbers, (lonlat LON LAT), or the name of a point</source>
        <translation>eine Ecke: zwei Zahlen, (lonlat LON LAT) oder der Name eines Punkts</translation>
    </message>
    <message>
        <source>this Shady tree has nowhere to start; expected a node named root</source>
        <translation>dieser Shady-Baum hat keinen Anfang; erwartet: ein Knoten namens root</translation>
    </message>
    <message>
        <source>this is past the limit of {} engines and pools</source>
        <translation>dies überschreitet die Grenze von {} Engines und Pools</translation>
    </message>
    <message>
        <source>the engine main always exists, with no budget; expected another name</source>
        <translation>die Engine main gibt es immer, ohne Budget; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>this X has no Y; expected another number</source>
        <translation>zu diesem X fehlt das Y; erwartet: eine weitere Zahl</translation>
    </message>
    <message>
        <source>this has too few corners; expected at least {}</source>
        <translation>dies hat zu wenige Ecken; erwartet: mindestens {}</translation>
    </message>
    <message>
        <source>this is past the limit of {} entities; expected fewer</source>
        <translation>dies überschreitet die Grenze von {} Einheiten; erwartet: weniger</translation>
    </message>
    <message>
        <source>{} is already one of {}; expected another name</source>
        <translation>{} gehört bereits zu {}; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>this entity is already placed; expected either at or in</source>
        <translation>diese Einheit ist bereits platziert; erwartet: entweder at oder in</translation>
    </message>
    <message>
        <source>{} is a global; expected a variable of the entity&apos;s own</source>
        <translation>{} ist global; erwartet: eine eigene Variable der Einheit</translation>
    </message>
    <message>
        <source>a world plan is given no arguments; expected no *0* in it</source>
        <translation>ein Weltplan erhält keine Argumente; erwartet: kein *0* darin</translation>
    </message>
    <message>
        <source>{} already names an entity or a group; expected another name</source>
        <translation>{} benennt bereits eine Einheit oder Gruppe; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>this claims nothing; expected (always C), (never C), (eventually C) or (at-end C)</source>
        <translation>dies behauptet nichts; erwartet: (always C), (never C), (eventually C) oder (at-end C)</translation>
    </message>
    <message>
        <source>each entity has its own {}; expected (of WHO) before the claim</source>
        <translation>{} hat jede Einheit für sich; erwartet: (of WHO) vor der Behauptung</translation>
    </message>
    <message>
        <source>this matches no entity; expected an entity, side, kind or group</source>
        <translation>dies trifft auf keine Einheit zu; erwartet: eine Einheit, Seite, Art oder Gruppe</translation>
    </message>
    <message>
        <source>this is a second claim; expected it in an expect of its own</source>
        <translation>dies ist eine zweite Behauptung; sie gehört in ein eigenes expect</translation>
    </message>
    <message>
        <source>), since a variable takes no arguments</source>
        <translation>), da eine Variable keine Argumente hat</translation>
    </message>
    <message>
        <source>, such as (member GROUP 1)</source>
        <translation>, etwa (member GROUP 1)</translation>
    </message>
    <message>
        <source>this is empty; expected {}</source>
        <translation>dies ist leer; erwartet: {}</translation>
    </message>
    <message>
        <source>with the senses that lead here, this is nested past the limit of {} levels</source>
        <translation>mit den Sensoren, die hierher führen, überschreitet dies die Grenze von {} Ebenen</translation>
    </message>
    <message>
        <source>this is {}; expected {}{}</source>
        <translation>dies ist {}; erwartet: {}{}</translation>
    </message>
    <message>
        <source>this is {}; expected a position: X Y, a point or an entity</source>
        <translation>dies ist {}; erwartet: eine Position, also X Y, ein Punkt oder eine Einheit</translation>
    </message>
    <message>
        <source>the initial value of {} depends on itself</source>
        <translation>der Anfangswert von {} hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>the sense {} calls itself; expected an expression that ends</source>
        <translation>der Sensor {} ruft sich selbst auf; erwartet: ein Ausdruck, der endet</translation>
    </message>
    <message>
        <source>with the senses that it calls, this is past the limit of {} operations</source>
        <translation>mit den aufgerufenen Sensoren überschreitet dies die Grenze von {} Operationen</translation>
    </message>
    <message>
        <source>a name, as in {}</source>
        <translation>ein Name, wie in {}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number, but this is {}</source>
        <translation>eine ganze Zahl, aber dies ist {}</translation>
    </message>
    <message>
        <source>) to end {}</source>
        <translation>) als Abschluss von {}</translation>
    </message>
    <message>
        <source>{} is past the limit for {}; expected {}</source>
        <translation>{} liegt außerhalb der Grenzen für {}; erwartet: {}</translation>
    </message>
    <message>
        <source>at least {}</source>
        <translation>mindestens {}</translation>
    </message>
    <message>
        <source>at most {}</source>
        <translation>höchstens {}</translation>
    </message>
    <message>
        <source>a definition</source>
        <translation>eine Definition</translation>
    </message>
    <message>
        <source>an option of {}</source>
        <translation>eine Option von {}</translation>
    </message>
    <message>
        <source>{} in parentheses: {}</source>
        <translation>{} in Klammern: {}</translation>
    </message>
    <message>
        <source>unknown name {}; expected {}; did you mean {}?</source>
        <translation>unbekannter Name {}; erwartet: {}; meinten Sie {}?</translation>
    </message>
    <message>
        <source>Change to {}</source>
        <translation>In {} ändern</translation>
    </message>
    <message>
        <source>{} lacks {}; expected {}, as in {}</source>
        <translation>bei {} fehlt {}; erwartet: {}, wie in {}</translation>
    </message>
    <message>
        <source>expected {}</source>
        <translation>erwartet: {}</translation>
    </message>
    <message>
        <source>{} is not {}; expected one of: {}</source>
        <translation>{} ist nicht {}; erwartet wird eines von: {}</translation>
    </message>
    <message>
        <source>{} is given twice; expected it once</source>
        <translation>{} ist doppelt angegeben; erwartet: nur einmal</translation>
    </message>
    <message>
        <source>the name of a step</source>
        <translation>der Name eines Schritts</translation>
    </message>
    <message>
        <source>these steps wait for each other</source>
        <translation>diese Schritte warten aufeinander</translation>
    </message>
    <message>
        <source>expected a counted entity, one that is declared with (count N)</source>
        <translation>erwartet: eine Mehrfacheinheit, also eine mit (count N)</translation>
    </message>
    <message>
        <source>this step has both by and each; expected one of them</source>
        <translation>dieser Schritt hat sowohl by als auch each; erwartet: nur eines davon</translation>
    </message>
    <message>
        <source>this graph has more steps and items than the limit of {}</source>
        <translation>die Schritte und Elemente dieses Graphen überschreiten die Grenze von {}</translation>
    </message>
    <message>
        <source>issue a task</source>
        <translation>eine Aufgabe starten</translation>
    </message>
    <message>
        <source>arm a trigger</source>
        <translation>einen Trigger scharf schalten</translation>
    </message>
    <message>
        <source>abandon or restart</source>
        <translation>abandon oder restart ausführen</translation>
    </message>
    <message>
        <source>this cleanup could {}; expected statements that take no time and leave nothing behind</source>
        <translation>dieses Aufräumen könnte {}; erwartet: Anweisungen, die keine Zeit brauchen und nichts hinterlassen</translation>
    </message>
    <message>
        <source>a number up to {}</source>
        <translation>eine Zahl bis {}</translation>
    </message>
    <message>
        <source>expected the variable&apos;s name, {}, without parentheses</source>
        <translation>erwartet: der Name der Variablen, {}, ohne Klammern</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>the name of {}</source>
        <translation>ein Name für: {}</translation>
    </message>
    <message>
        <source>a variable, sense or operator</source>
        <translation>eine Variable, ein Sensor oder ein Operator</translation>
    </message>
    <message>
        <source>there is no {}; expected {}</source>
        <translation>{} gibt es nicht; erwartet: {}</translation>
    </message>
    <message>
        <source>this is past the limit of {} arguments</source>
        <translation>dies überschreitet die Grenze von {} Argumenten</translation>
    </message>
    <message>
        <source>there are no arguments here; expected {} only in a plan, node, tree, graph or sense</source>
        <translation>hier gibt es keine Argumente; {} gehört nur in einen Plan, Knoten, Baum, Graphen oder Sensor</translation>
    </message>
    <message>
        <source>{} is given {}; expected a bare name</source>
        <translation>für {} wird {} übergeben; erwartet: ein bloßer Name</translation>
    </message>
    <message>
        <source>a number, or a text in double quotes</source>
        <translation>eine Zahl oder ein Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>), since a param takes no arguments</source>
        <translation>), da ein Parameter keine Argumente hat</translation>
    </message>
    <message>
        <source>expected {}, made of numbers and params alone</source>
        <translation>erwartet: {}, nur aus Zahlen und Parametern gebildet</translation>
    </message>
    <message>
        <source>a measure belongs to no entity; expected (of ENTITY {})</source>
        <translation>eine Messgröße gehört zu keiner Einheit; erwartet: (of ENTITY {})</translation>
    </message>
    <message>
        <source>the name of an elevation file</source>
        <translation>der Name einer Höhendatei</translation>
    </message>
    <message>
        <source>a coordinate system such as &quot;EPSG:4326&quot;, or &quot;local&quot;</source>
        <translation>ein Koordinatensystem wie &quot;EPSG:4326&quot;, oder &quot;local&quot;</translation>
    </message>
    <message>
        <source>metres, feet or us-survey-feet</source>
        <translation>metres, feet oder us-survey-feet</translation>
    </message>
    <message>
        <source>cannot use {}: {}</source>
        <translation>{} ist nicht verwendbar: {}</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>{} hinzufügen</translation>
    </message>
    <message>
        <source>this is off the terrain; expected a longitude and a latitude that its file covers</source>
        <translation>dies liegt außerhalb des Geländes; erwartet: eine Länge und Breite, die dessen Datei abdeckt</translation>
    </message>
    <message>
        <source>this is off the terrain; expected the longitude first, then the latitude</source>
        <translation>dies liegt außerhalb des Geländes; erwartet: zuerst die Länge, dann die Breite</translation>
    </message>
    <message>
        <source>Swap the two</source>
        <translation>Beide vertauschen</translation>
    </message>
    <message>
        <source>{} describes a file; expected (file &quot;...&quot;) as the source</source>
        <translation>{} beschreibt eine Datei; erwartet: (file &quot;...&quot;) als Quelle</translation>
    </message>
    <message>
        <source>this program reads no elevation files; expected another source</source>
        <translation>dieses Programm liest keine Höhendateien; erwartet: eine andere Quelle</translation>
    </message>
    <message>
        <source>pages this large leave out some of the file&apos;s cells; {} keeps them all</source>
        <translation>so große Kacheln lassen Zellen der Datei aus; {} behält alle</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on oder off</translation>
    </message>
    <message>
        <source>the terrain already has a source; expected only one</source>
        <translation>das Gelände hat bereits eine Quelle; erwartet: nur eine</translation>
    </message>
    <message>
        <source>the terrain lacks a source; expected (flat), (generated SEED) or (file &quot;...&quot;)</source>
        <translation>dem Gelände fehlt eine Quelle; erwartet: (flat), (generated SEED) oder (file &quot;...&quot;)</translation>
    </message>
    <message>
        <source>this is past the limit of {} pages a side; expected larger pages</source>
        <translation>dies überschreitet die Grenze von {} Kacheln je Seite; erwartet: größere Kacheln</translation>
    </message>
    <message>
        <source>this preloads past the limit of {} pages ahead; expected a shorter distance</source>
        <translation>dies lädt mehr als die erlaubten {} Kacheln voraus; erwartet: eine kürzere Entfernung</translation>
    </message>
    <message>
        <source>) to end (PRIORITY TRIGGER CALL); several statements go inside (do ...)</source>
        <translation>) als Abschluss von (PRIORITY TRIGGER CALL); mehrere Anweisungen gehören in (do ...)</translation>
    </message>
    <message>
        <source>a connection, (PRIORITY TRIGGER CALL){}</source>
        <translation>eine Verbindung, (PRIORITY TRIGGER CALL){}</translation>
    </message>
    <message>
        <source>; this lacks its trigger and call</source>
        <translation>; hier fehlen Trigger und Aufruf</translation>
    </message>
    <message>
        <source>; this lacks one of them</source>
        <translation>; hier fehlt eines davon</translation>
    </message>
    <message>
        <source>these nodes call each other</source>
        <translation>diese Knoten rufen einander auf</translation>
    </message>
    <message>
        <source>{} in a cycle: {}{}; expected no way back</source>
        <translation>{}, im Kreis: {}{}; erwartet: kein Rückweg</translation>
    </message>
    <message>
        <source>from this node there are more ways to a leaf than the limit of {}</source>
        <translation>die Wege von diesem Knoten zu einem Blatt überschreiten die Grenze von {}</translation>
    </message>
    <message>
        <source>from this node, nodes call each other deeper than the limit of {} frames</source>
        <translation>ab diesem Knoten überschreiten die Aufrufe die Grenze von {} Stapelebenen</translation>
    </message>
    <message>
        <source>success, failure or a condition</source>
        <translation>success, failure oder eine Bedingung</translation>
    </message>
    <message>
        <source>this stand-in has ({} ...), which is for a leaf of an XML tree; expected one without</source>
        <translation>dieser Platzhalter hat ({} ...), was nur für ein Blatt eines XML-Baums gilt; erwartet: einer ohne</translation>
    </message>
    <message>
        <source>the host&apos;s {0} is a {1}; expected (stand-in {1} {0} ...)</source>
        <translation>{0} ist beim Host ein {1}; erwartet: (stand-in {1} {0} ...)</translation>
    </message>
    <message>
        <source>the host&apos;s {} has no {}; expected only the arguments of {}</source>
        <translation>{} hat beim Host kein {}; erwartet: nur die Argumente von {}</translation>
    </message>
    <message>
        <source>this is {}; expected {}, which the host&apos;s {} gives</source>
        <translation>dies ist {}; erwartet: {}, wie es {} beim Host liefert</translation>
    </message>
    <message>
        <source>if several entities set this global in one tick, only the last counts; expected {}</source>
        <translation>setzen mehrere Einheiten diese globale Variable in einem Tick, zählt nur die letzte; erwartet: {}</translation>
    </message>
    <message>
        <source>a call of a plan or task in parentheses</source>
        <translation>der Aufruf eines Plans oder einer Aufgabe in Klammern</translation>
    </message>
    <message>
        <source>a statement in parentheses, such as (wait 1)</source>
        <translation>eine Anweisung in Klammern, etwa (wait 1)</translation>
    </message>
    <message>
        <source>this holds {}; expected a variable that holds a number</source>
        <translation>hierin steht {}; erwartet: eine Variable, die eine Zahl enthält</translation>
    </message>
    <message>
        <source>this holds {}; expected a variable that holds an entity, such as (var sender none)</source>
        <translation>hierin steht {}; erwartet: eine Variable, die eine Einheit enthält, etwa (var sender none)</translation>
    </message>
    <message>
        <source>expected a plan, whose triggers are to be kept</source>
        <translation>erwartet: ein Plan, dessen Trigger erhalten bleiben sollen</translation>
    </message>
    <message>
        <source>expected a plan or a task here; put this {} in a plan, and name that</source>
        <translation>erwartet: ein Plan oder eine Aufgabe; schreiben Sie dieses {} in einen Plan und nennen Sie diesen</translation>
    </message>
    <message>
        <source>a statement or plan</source>
        <translation>eine Anweisung oder ein Plan</translation>
    </message>
    <message>
        <source>a position: X Y, a point or an entity</source>
        <translation>eine Position (X Y, Punkt oder Einheit)</translation>
    </message>
    <message>
        <source>a value; a text takes double quotes</source>
        <translation>ein Wert; ein Text steht in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>variables and senses are read as calls; expected ({})</source>
        <translation>Variablen und Sensoren liest man als Aufruf; erwartet: ({})</translation>
    </message>
    <message>
        <source>a statement</source>
        <translation>eine Anweisung</translation>
    </message>
    <message>
        <source>a built-in expression</source>
        <translation>ein eingebauter Ausdruck</translation>
    </message>
    <message>
        <source>a node of a behaviour tree</source>
        <translation>ein Knoten eines Verhaltensbaums</translation>
    </message>
    <message>
        <source>a top-level form (is a ) missing before it?)</source>
        <translation>eine Form der obersten Ebene (fehlt davor eine )?)</translation>
    </message>
    <message>
        <source>{} is {}; expected {}</source>
        <translation>{} ist {}; erwartet: {}</translation>
    </message>
    <message>
        <source>unknown name {}; expected {}</source>
        <translation>unbekannter Name {}; erwartet: {}</translation>
    </message>
    <message>
        <source>child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>{0} is not supported; expected a known node to stand in for it, as in --stand-in {0}=Sequence, or (stand-in-node {0} Sequence) in a scenario</source>
        <translation>{0} wird nicht unterstützt; erwartet: ein bekannter Knoten als Ersatz, wie in --stand-in {0}=Sequence, oder (stand-in-node {0} Sequence) in einem Szenario</translation>
    </message>
    <message>
        <source>{} cannot stand in for this {}, which has {} {}</source>
        <translation>{} kann nicht für dieses {} einspringen, das {} {} hat</translation>
    </message>
    <message>
        <source>{0} stands in for this, and needs its port {1}; expected --stand-in {2}={0},{1}=VALUE, or (with {1} VALUE) in the stand-in-node</source>
        <translation>{0} springt hierfür ein und braucht den Port {1}; erwartet: --stand-in {2}={0},{1}=VALUE, oder (with {1} VALUE) im stand-in-node</translation>
    </message>
    <message>
        <source>a script that comes from the blackboard is not supported; expected the script itself</source>
        <translation>ein Skript aus dem Blackboard wird nicht unterstützt; erwartet: das Skript selbst</translation>
    </message>
    <message>
        <source>BehaviorTree.CPP takes the name of the key from the value of {0}, but here it is {0} itself; expected it without braces</source>
        <translation>BehaviorTree.CPP nimmt den Namen des Schlüssels aus dem Wert von {0}, hier ist es aber {0} selbst; erwartet: ohne geschweifte Klammern</translation>
    </message>
    <message>
        <source>this tree is empty; expected a node to run</source>
        <translation>dieser Baum ist leer; erwartet: ein Knoten zum Ausführen</translation>
    </message>
    <message>
        <source>running, success, failure or skipped</source>
        <translation>running, success, failure oder skipped</translation>
    </message>
    <message>
        <source>this has no results; expected one or more, as in (results running success)</source>
        <translation>dies hat keine Ergebnisse; erwartet: eines oder mehrere, wie in (results running success)</translation>
    </message>
    <message>
        <source>this acts for a leaf of an XML tree, which passes no arguments; expected (port NAME) in a stand-in</source>
        <translation>dies vertritt ein Blatt eines XML-Baums, das keine Argumente übergibt; erwartet: (port NAME) in einem Platzhalter</translation>
    </message>
    <message>
        <source>the {} at {} has no {}=&quot;{{KEY}}&quot;, so this is not written there</source>
        <translation>{} bei {} hat kein {}=&quot;{{KEY}}&quot;, daher wird dies dort nicht geschrieben</translation>
    </message>
    <message>
        <source>the host&apos;s {} takes {}; expected a port {} that is {}</source>
        <translation>für {} braucht der Host {}; erwartet: ein Port {}, der {} ist</translation>
    </message>
    <message>
        <source>the host&apos;s {} gives {}; expected a condition</source>
        <translation>das Ergebnis von {} ist beim Host {}; erwartet: eine Bedingung</translation>
    </message>
    <message>
        <source>this is {}; expected a number or a text</source>
        <translation>dies ist {}; erwartet: eine Zahl oder ein Text</translation>
    </message>
    <message>
        <source>only a stand-in for a leaf of an XML tree has ports; expected this in one</source>
        <translation>nur ein Platzhalter für ein Blatt eines XML-Baums hat Ports; dies gehört in einen solchen</translation>
    </message>
    <message>
        <source>the {} at {} has no port {}</source>
        <translation>{} bei {} hat keinen Port {}</translation>
    </message>
    <message>
        <source>expected one such as Sequence, Delay or LoopString</source>
        <translation>erwartet: etwa Sequence, Delay oder LoopString</translation>
    </message>
    <message>
        <source>a number or a text, as the XML would have it</source>
        <translation>eine Zahl oder ein Text, wie es im XML stünde</translation>
    </message>
    <message>
        <source>{} nodes</source>
        <translation>{} Knoten</translation>
    </message>
    <message>
        <source>{} MB</source>
        <translation>{} MB</translation>
    </message>
    <message>
        <source>{} levels</source>
        <translation>{} Ebenen</translation>
    </message>
    <message>
        <source>{} is about XML trees; expected an (include &quot;FILE.xml&quot;) that has one</source>
        <translation>{} betrifft XML-Bäume; erwartet: ein (include &quot;FILE.xml&quot;), das einen enthält</translation>
    </message>
    <message>
        <source>this may change; expected a number or a param</source>
        <translation>dies kann sich ändern; erwartet: eine Zahl oder ein Parameter</translation>
    </message>
    <message>
        <source>{} is already a constant; expected it once</source>
        <translation>{} ist bereits eine Konstante; erwartet: nur einmal</translation>
    </message>
    <message>
        <source>{} already has a first value; expected it once</source>
        <translation>{} hat bereits einen Anfangswert; erwartet: nur einmal</translation>
    </message>
    <message>
        <source>{} is not a node that can be run; {}</source>
        <translation>{} ist kein ausführbarer Knoten; {}</translation>
    </message>
    <message>
        <source>{} has no port named {}</source>
        <translation>{} hat keinen Port namens {}</translation>
    </message>
    <message>
        <source>a node already stands in for {}; expected one</source>
        <translation>für {} springt bereits ein Knoten ein; erwartet: nur einer</translation>
    </message>
    <message>
        <source>with its subtrees written out, this tree is past the limit of {}</source>
        <translation>mit ausgeschriebenen Teilbäumen überschreitet dieser Baum die Grenze ({})</translation>
    </message>
    <message>
        <source>the scenario does not run this tree; expected an entity or a plan that does</source>
        <translation>das Szenario führt diesen Baum nicht aus; erwartet: eine Einheit oder ein Plan, die das tun</translation>
    </message>
    <message>
        <source>no tree that runs has an entry named {}</source>
        <translation>kein laufender Baum hat einen Eintrag namens {}</translation>
    </message>
    <message>
        <source>, in {}</source>
        <translation>, in {}</translation>
    </message>
    <message>
        <source>ROLE</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>OPTION</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>The seed, tick rate and duration of a run.</source>
        <translation>Seed, Tickrate und Dauer eines Laufs.</translation>
    </message>
    <message>
        <source>The ground, and how it is paged in. Without it the ground is flat and endless.</source>
        <translation>Das Gelände und wie es nachgeladen wird. Ohne dies ist es flach und endlos.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reads another file, found relative to this one.</source>
        <translation>Liest eine weitere Datei, relativ zu dieser.</translation>
    </message>
    <message>
        <source>PACKAGE</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Lets (eat) also find PACKAGE.eat.</source>
        <translation>Lässt (eat) auch PACKAGE.eat finden.</translation>
    </message>
    <message>
        <source>A named position.</source>
        <translation>Eine benannte Position.</translation>
    </message>
    <message>
        <source>A line through two or more positions.</source>
        <translation>Eine Linie durch zwei oder mehr Positionen.</translation>
    </message>
    <message>
        <source>A polygon with three or more corners.</source>
        <translation>Ein Polygon mit drei oder mehr Ecken.</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A variable of which each entity has its own.</source>
        <translation>Eine Variable, die jede Einheit für sich hat.</translation>
    </message>
    <message>
        <source>One variable for the whole world.</source>
        <translation>Eine Variable für die ganze Welt.</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>A constant number or text, to which --set and sweeps can give other values.</source>
        <translation>Eine Konstante (Zahl oder Text), der --set und Versuchsreihen andere Werte geben können.</translation>
    </message>
    <message>
        <source>EXPRESSION</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>A result of the run, taken at its end. A sweep has a column for each.</source>
        <translation>Ein Ergebnis des Laufs, an dessen Ende erfasst. Eine Versuchsreihe hat für jedes eine Spalte.</translation>
    </message>
    <message>
        <source>A named expression. *0*, *1*... are its arguments.</source>
        <translation>Ein benannter Ausdruck. *0*, *1*... sind seine Argumente.</translation>
    </message>
    <message>
        <source>Acts for a task of the host until that is registered. For a sense: (stand-in sense NAME E).</source>
        <translation>Vertritt eine Aufgabe des Hosts, bis diese registriert ist. Für einen Sensor: (stand-in sense NAME E).</translation>
    </message>
    <message>
        <source>An entity, or with (count N) many, present from the start.</source>
        <translation>Eine Einheit, oder mit (count N) viele, von Anfang an vorhanden.</translation>
    </message>
    <message>
        <source>STATEMENT</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Statements that run in order.</source>
        <translation>Anweisungen, die der Reihe nach laufen.</translation>
    </message>
    <message>
        <source>A plan that runs from the start and belongs to no entity, for scripted events.</source>
        <translation>Ein Plan, der von Anfang an läuft und keiner Einheit gehört, für geskriptete Ereignisse.</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>A Shady tree: on each tick, the most urgent thing to do.</source>
        <translation>Ein Shady-Baum: in jedem Tick das Dringendste tun.</translation>
    </message>
    <message>
        <source>ROOT</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>A behaviour tree, ticked until its root ends.</source>
        <translation>Ein Verhaltensbaum, der getickt wird, bis seine Wurzel endet.</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Steps that each start when those before them have ended.</source>
        <translation>Schritte, die jeweils beginnen, wenn ihre Vorgänger beendet sind.</translation>
    </message>
    <message>
        <source>A queue of tasks that runs once a tick.</source>
        <translation>Eine Warteschlange von Aufgaben, die einmal pro Tick läuft.</translation>
    </message>
    <message>
        <source>A queue of tasks served by simulated threads.</source>
        <translation>Eine Warteschlange von Aufgaben, die simulierte Threads abarbeiten.</translation>
    </message>
    <message>
        <source>ITEM</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>A shared list of jobs, chargers or the like.</source>
        <translation>Eine gemeinsame Liste von Aufträgen, Ladestationen oder Ähnlichem.</translation>
    </message>
    <message>
        <source>A test: whom it is about, and one claim. It never changes the run.</source>
        <translation>Ein Test: wen er betrifft, und eine Behauptung. Er verändert den Lauf nie.</translation>
    </message>
    <message>
        <source>CONDITION</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>WHO</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>The claim must hold for each of them. Without this it is about the world as a whole.</source>
        <translation>Die Behauptung muss für jede von ihnen gelten. Ohne dies betrifft sie die Welt als Ganzes.</translation>
    </message>
    <message>
        <source>Claims that the condition holds after every tick.</source>
        <translation>Behauptet, dass die Bedingung nach jedem Tick gilt.</translation>
    </message>
    <message>
        <source>Claims that the condition holds after no tick.</source>
        <translation>Behauptet, dass die Bedingung nach keinem Tick gilt.</translation>
    </message>
    <message>
        <source>Claims that the condition holds after some tick.</source>
        <translation>Behauptet, dass die Bedingung nach irgendeinem Tick gilt.</translation>
    </message>
    <message>
        <source>Claims that the condition holds when the run ends, or the entity does.</source>
        <translation>Behauptet, dass die Bedingung am Ende des Laufs oder der Einheit gilt.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>The time that it may take, from the start or from the entity&apos;s creation.</source>
        <translation>Die erlaubte Zeit, ab dem Start oder ab der Erzeugung der Einheit.</translation>
    </message>
    <message>
        <source>Chooses every random number of the run.</source>
        <translation>Bestimmt alle Zufallszahlen des Laufs.</translation>
    </message>
    <message>
        <source>Ticks in a second.</source>
        <translation>Ticks pro Sekunde.</translation>
    </message>
    <message>
        <source>How long a run lasts.</source>
        <translation>Wie lange ein Lauf dauert.</translation>
    </message>
    <message>
        <source>Level ground at height 0.</source>
        <translation>Ebenes Gelände auf Höhe 0.</translation>
    </message>
    <message>
        <source>SEED</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Ridges, valleys and water made from a seed.</source>
        <translation>Höhenzüge, Täler und Wasser, aus einem Seed erzeugt.</translation>
    </message>
    <message>
        <source>Real ground from GeoTIFF, DTED, SRTM, USGS DEM, an ASCII grid or a VRT mosaic.</source>
        <translation>Echtes Gelände aus GeoTIFF, DTED, SRTM, USGS DEM, einem ASCII-Raster oder einem VRT-Mosaik.</translation>
    </message>
    <message>
        <source>SYSTEM</source>
        <translation>System</translation>
    </message>
    <message>
        <source>The coordinate system of a file that has none: &quot;EPSG:4326&quot; for degrees, &quot;local&quot; for metres.</source>
        <translation>Das Koordinatensystem einer Datei, die keines hat: &quot;EPSG:4326&quot; für Grad, &quot;local&quot; für Meter.</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>Maßeinheit</translation>
    </message>
    <message>
        <source>The unit of height of a file that has none: metres, feet or us-survey-feet.</source>
        <translation>Das Höhenmaß einer Datei, die keines hat: metres, feet oder us-survey-feet.</translation>
    </message>
    <message>
        <source>METRES</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>The length of each side. Of a file, how much to use from its south-west corner.</source>
        <translation>Die Seitenlänge. Bei einer Datei: wie viel ab ihrer Südwestecke verwendet wird.</translation>
    </message>
    <message>
        <source>The length of each side of a page.</source>
        <translation>Die Seitenlänge einer Kachel.</translation>
    </message>
    <message>
        <source>TICKS</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>How long a page takes to arrive.</source>
        <translation>Wie lange eine Kachel bis zum Eintreffen braucht.</translation>
    </message>
    <message>
        <source>PAGES</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>How many pages stay resident.</source>
        <translation>Wie viele Kacheln geladen bleiben.</translation>
    </message>
    <message>
        <source>How far ahead of a mover pages are requested, or off.</source>
        <translation>Wie weit vor einer bewegten Einheit Kacheln angefordert werden, oder off.</translation>
    </message>
    <message>
        <source>ON-OR-OFF</source>
        <translation>Ein oder aus</translation>
    </message>
    <message>
        <source>Reports a terrain call that could block a tick.</source>
        <translation>Meldet einen Geländeaufruf, der einen Tick blockieren könnte.</translation>
    </message>
    <message>
        <source>Paths go round it, and it blocks the view.</source>
        <translation>Wege führen darum herum, und es versperrt die Sicht.</translation>
    </message>
    <message>
        <source>How long it runs: at least one tick.</source>
        <translation>Wie lange er läuft: mindestens einen Tick.</translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>How it ends: success, failure, or success if a condition holds at its start.</source>
        <translation>Wie er endet: success, failure, oder Erfolg, wenn zu Beginn eine Bedingung gilt.</translation>
    </message>
    <message>
        <source>RESOURCE</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>A resource that it claims while it runs.</source>
        <translation>Eine Ressource, die er belegt, solange er läuft.</translation>
    </message>
    <message>
        <source>Makes NAME-1 to NAME-N.</source>
        <translation>Erzeugt NAME-1 bis NAME-N.</translation>
    </message>
    <message>
        <source>POSITION</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where it starts.</source>
        <translation>Wo sie startet.</translation>
    </message>
    <message>
        <source>AREA</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Starts at a random position in an area.</source>
        <translation>Startet an einer zufälligen Position in einem Gebiet.</translation>
    </message>
    <message>
        <source>SPEED</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast it moves on level ground.</source>
        <translation>Wie schnell sie sich in der Ebene bewegt.</translation>
    </message>
    <message>
        <source>DEGREES</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Where it faces, clockwise from north.</source>
        <translation>Wohin sie ausgerichtet ist, im Uhrzeigersinn ab Nord.</translation>
    </message>
    <message>
        <source>LENGTH</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>WIDTH</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The rectangle that it stands on, which gives its pitch and roll.</source>
        <translation>Ihre rechteckige Standfläche, aus der sich Nick- und Rollwinkel ergeben.</translation>
    </message>
    <message>
        <source>The steepest ground that it can climb.</source>
        <translation>Die größte Steigung, die sie bewältigt.</translation>
    </message>
    <message>
        <source>HEIGHT</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Stays this high above the ground, and ignores slopes.</source>
        <translation>Bleibt so hoch über dem Boden und ignoriert Steigungen.</translation>
    </message>
    <message>
        <source>SIDE</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Whose side it is on. This also sets its colour on the map.</source>
        <translation>Auf wessen Seite sie steht. Das bestimmt auch ihre Farbe auf der Karte.</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What it is. This also sets its symbol on the map.</source>
        <translation>Was sie ist. Das bestimmt auch ihr Symbol auf der Karte.</translation>
    </message>
    <message>
        <source>GROUP</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>A group that it belongs to.</source>
        <translation>Eine Gruppe, zu der sie gehört.</translation>
    </message>
    <message>
        <source>VARIABLE</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The value that a variable starts with.</source>
        <translation>Der Anfangswert einer Variablen.</translation>
    </message>
    <message>
        <source>BEHAVIOUR</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>ARGUMENT</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>A behaviour. An earlier one takes resources from a later one.</source>
        <translation>Ein Verhalten. Ein früheres entzieht einem späteren Ressourcen.</translation>
    </message>
    <message>
        <source>MS</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Simulated milliseconds a tick, after which no new task starts.</source>
        <translation>Simulierte Millisekunden pro Tick, nach denen keine neue Aufgabe beginnt.</translation>
    </message>
    <message>
        <source>How many tasks get a turn in a tick.</source>
        <translation>Wie viele Aufgaben in einem Tick an die Reihe kommen.</translation>
    </message>
    <message>
        <source>How many tasks the queue holds. More wait outside it.</source>
        <translation>Wie viele Aufgaben die Warteschlange fasst. Weitere warten davor.</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Connections, tried from the highest priority down. The tree starts at the node named root.</source>
        <translation>Verbindungen, von der höchsten Priorität abwärts geprüft. Der Baum beginnt beim Knoten root.</translation>
    </message>
    <message>
        <source>Statements that start once, when the steps that they come after have ended.</source>
        <translation>Anweisungen, die einmal beginnen, wenn ihre Vorgängerschritte beendet sind.</translation>
    </message>
    <message>
        <source>The steps that must end first.</source>
        <translation>Die Schritte, die zuerst enden müssen.</translation>
    </message>
    <message>
        <source>ENTITY</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The entity that runs the step.</source>
        <translation>Die Einheit, die den Schritt ausführt.</translation>
    </message>
    <message>
        <source>Runs the step on each member of a counted entity.</source>
        <translation>Führt den Schritt für jedes Mitglied einer Mehrfacheinheit aus.</translation>
    </message>
    <message>
        <source>Runs the step and its descendants again when the value changes.</source>
        <translation>Führt den Schritt und seine Nachfolger erneut aus, wenn sich der Wert ändert.</translation>
    </message>
    <message>
        <source>ELSE</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Runs statements in order.</source>
        <translation>Führt Anweisungen der Reihe nach aus.</translation>
    </message>
    <message>
        <source>THEN</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Runs one statement or the other.</source>
        <translation>Führt die eine oder die andere Anweisung aus.</translation>
    </message>
    <message>
        <source>Runs the block again and again while the condition holds.</source>
        <translation>Wiederholt den Block, solange die Bedingung gilt.</translation>
    </message>
    <message>
        <source>TIMES</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Runs the block so many times.</source>
        <translation>Führt den Block so oft aus.</translation>
    </message>
    <message>
        <source>Runs the block, and drops it as soon as the condition holds.</source>
        <translation>Führt den Block aus und verwirft ihn, sobald die Bedingung gilt.</translation>
    </message>
    <message>
        <source>Leaves the statement and runs ELSE if a task in it fails or is dropped.</source>
        <translation>Verlässt die Anweisung und führt ELSE aus, wenn darin eine Aufgabe scheitert oder verworfen wird.</translation>
    </message>
    <message>
        <source>CLEANUP</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Runs CLEANUP however the block ends.</source>
        <translation>Führt CLEANUP aus, wie auch immer der Block endet.</translation>
    </message>
    <message>
        <source>Claims a resource for the whole block.</source>
        <translation>Belegt eine Ressource für den ganzen Block.</translation>
    </message>
    <message>
        <source>LOCK</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Waits for a lock that one entity holds at a time, then runs the block.</source>
        <translation>Wartet auf eine Sperre, die jeweils nur eine Einheit hält, und führt dann den Block aus.</translation>
    </message>
    <message>
        <source>HANDLER</source>
        <translation>Handler</translation>
    </message>
    <message>
        <source>Runs the block&apos;s tasks on an engine or pool.</source>
        <translation>Führt die Aufgaben des Blocks in einer Engine oder einem Pool aus.</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Calls a plan, and keeps its triggers.</source>
        <translation>Ruft einen Plan auf und behält seine Trigger.</translation>
    </message>
    <message>
        <source>Removes the triggers that arm kept.</source>
        <translation>Entfernt die Trigger, die arm behalten hat.</translation>
    </message>
    <message>
        <source>Ends this behaviour, with its task and triggers.</source>
        <translation>Beendet dieses Verhalten samt Aufgabe und Triggern.</translation>
    </message>
    <message>
        <source>Ends this behaviour, and starts it again on the next tick.</source>
        <translation>Beendet dieses Verhalten und startet es im nächsten Tick neu.</translation>
    </message>
    <message>
        <source>Interrupts the plan once, when the condition holds.</source>
        <translation>Unterbricht den Plan einmal, wenn die Bedingung gilt.</translation>
    </message>
    <message>
        <source>Interrupts the plan each time the condition turns true.</source>
        <translation>Unterbricht den Plan jedes Mal, wenn die Bedingung wahr wird.</translation>
    </message>
    <message>
        <source>Gives a variable a value.</source>
        <translation>Gibt einer Variablen einen Wert.</translation>
    </message>
    <message>
        <source>AMOUNT</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Adds to a variable. Several entities can add to one global in a tick.</source>
        <translation>Addiert zu einer Variablen. Mehrere Einheiten können in einem Tick zur selben globalen Variablen addieren.</translation>
    </message>
    <message>
        <source>Makes an entity, which starts on the next tick or when its page is there.</source>
        <translation>Erzeugt eine Einheit, die im nächsten Tick beginnt oder sobald ihre Kachel da ist.</translation>
    </message>
    <message>
        <source>Waits until the condition holds. A trigger never skips it.</source>
        <translation>Wartet, bis die Bedingung gilt. Ein Trigger überspringt dies nie.</translation>
    </message>
    <message>
        <source>SIGNAL</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Waits for a signal, or takes one that came early.</source>
        <translation>Wartet auf ein Signal oder nimmt eines, das früher kam.</translation>
    </message>
    <message>
        <source>MESSAGE</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>SENDER</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>Takes the oldest such message, waiting for one if need be.</source>
        <translation>Nimmt die älteste solche Nachricht und wartet nötigenfalls auf eine.</translation>
    </message>
    <message>
        <source>STORE</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Takes the oldest item of a store, waiting for one if need be.</source>
        <translation>Nimmt das älteste Element einer Ablage und wartet nötigenfalls auf eines.</translation>
    </message>
    <message>
        <source>CALL</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Makes others run a plan or task from the next tick, in place of their last order.</source>
        <translation>Lässt andere ab dem nächsten Tick einen Plan oder eine Aufgabe ausführen, anstelle ihres letzten Befehls.</translation>
    </message>
    <message>
        <source>MORE</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>The sum.</source>
        <translation>Die Summe.</translation>
    </message>
    <message>
        <source>A less the others, or alone, minus A.</source>
        <translation>A abzüglich der übrigen, oder allein: minus A.</translation>
    </message>
    <message>
        <source>The product.</source>
        <translation>Das Produkt.</translation>
    </message>
    <message>
        <source>A divided by the others.</source>
        <translation>A geteilt durch die übrigen.</translation>
    </message>
    <message>
        <source>The remainder of A divided by B, with the sign of B.</source>
        <translation>Der Rest von A geteilt durch B, mit dem Vorzeichen von B.</translation>
    </message>
    <message>
        <source>The smallest.</source>
        <translation>Der kleinste Wert.</translation>
    </message>
    <message>
        <source>The largest.</source>
        <translation>Der größte Wert.</translation>
    </message>
    <message>
        <source>Whether A is less than B.</source>
        <translation>Ob A kleiner als B ist.</translation>
    </message>
    <message>
        <source>Whether A is at most B.</source>
        <translation>Ob A höchstens B ist.</translation>
    </message>
    <message>
        <source>Whether A is at most B; the same as &lt;=.</source>
        <translation>Ob A höchstens B ist; dasselbe wie &lt;=.</translation>
    </message>
    <message>
        <source>Whether A is greater than B.</source>
        <translation>Ob A größer als B ist.</translation>
    </message>
    <message>
        <source>Whether A is at least B.</source>
        <translation>Ob A mindestens B ist.</translation>
    </message>
    <message>
        <source>Whether two values of one kind are equal.</source>
        <translation>Ob zwei gleichartige Werte gleich sind.</translation>
    </message>
    <message>
        <source>Whether two values of one kind differ.</source>
        <translation>Ob zwei gleichartige Werte verschieden sind.</translation>
    </message>
    <message>
        <source>Whether all hold. Stops at the first that does not.</source>
        <translation>Ob alle gelten. Hört bei der ersten auf, die nicht gilt.</translation>
    </message>
    <message>
        <source>Whether any holds. Stops at the first that does.</source>
        <translation>Ob eine gilt. Hört bei der ersten auf, die gilt.</translation>
    </message>
    <message>
        <source>Whether the condition is zero.</source>
        <translation>Ob die Bedingung null ist.</translation>
    </message>
    <message>
        <source>N itself: a fixed priority.</source>
        <translation>N selbst: eine feste Priorität.</translation>
    </message>
    <message>
        <source>Always true.</source>
        <translation>Immer wahr.</translation>
    </message>
    <message>
        <source>Always false.</source>
        <translation>Immer falsch.</translation>
    </message>
    <message>
        <source>The position X metres east and Y north.</source>
        <translation>Die Position X Meter östlich und Y Meter nördlich.</translation>
    </message>
    <message>
        <source>The expression on another entity, as of the end of the last tick.</source>
        <translation>Der Ausdruck für eine andere Einheit, mit Stand vom Ende des letzten Ticks.</translation>
    </message>
    <message>
        <source>Whether the condition holds for any of them.</source>
        <translation>Ob die Bedingung für eine von ihnen gilt.</translation>
    </message>
    <message>
        <source>Whether the condition holds for each of them.</source>
        <translation>Ob die Bedingung für jede von ihnen gilt.</translation>
    </message>
    <message>
        <source>For how many of them the condition holds.</source>
        <translation>Für wie viele von ihnen die Bedingung gilt.</translation>
    </message>
    <message>
        <source>CHILD</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Runs its children in turn, and fails as soon as one fails.</source>
        <translation>Führt die Kinder nacheinander aus und scheitert, sobald eines scheitert.</translation>
    </message>
    <message>
        <source>Tries its children in turn, and succeeds as soon as one succeeds.</source>
        <translation>Versucht die Kinder nacheinander und gelingt, sobald eines gelingt.</translation>
    </message>
    <message>
        <source>A sequence that starts from its first child on every tick.</source>
        <translation>Eine Sequenz, die in jedem Tick beim ersten Kind beginnt.</translation>
    </message>
    <message>
        <source>A fallback that starts from its first child on every tick.</source>
        <translation>Ein Fallback, der in jedem Tick beim ersten Kind beginnt.</translation>
    </message>
    <message>
        <source>Runs its children side by side. Succeeds when all have, and fails as soon as one does.</source>
        <translation>Führt die Kinder nebeneinander aus. Gelingt, wenn alle gelungen sind, und scheitert, sobald eines scheitert.</translation>
    </message>
    <message>
        <source>Swaps its child&apos;s success and failure.</source>
        <translation>Vertauscht Erfolg und Fehlschlag des Kindes.</translation>
    </message>
    <message>
        <source>Succeeds however its child ends.</source>
        <translation>Gelingt, wie auch immer das Kind endet.</translation>
    </message>
    <message>
        <source>Fails however its child ends.</source>
        <translation>Scheitert, wie auch immer das Kind endet.</translation>
    </message>
    <message>
        <source>ATTEMPTS</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Runs its child until it succeeds, so many times at most.</source>
        <translation>Führt das Kind aus, bis es gelingt, höchstens so oft.</translation>
    </message>
    <message>
        <source>Runs its child so many times, and fails as soon as it fails.</source>
        <translation>Führt das Kind so oft aus und scheitert, sobald es scheitert.</translation>
    </message>
    <message>
        <source>Halts its child and fails when the time is up.</source>
        <translation>Stoppt das Kind und scheitert, wenn die Zeit abgelaufen ist.</translation>
    </message>
    <message>
        <source>Starts its child again on the tick after it ends.</source>
        <translation>Startet das Kind im Tick nach seinem Ende erneut.</translation>
    </message>
    <message>
        <source>Succeeds if the condition holds, and else fails.</source>
        <translation>Gelingt, wenn die Bedingung gilt, und scheitert sonst.</translation>
    </message>
    <message>
        <source>PORT</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>RED</source>
        <translation>RED</translation>
    </message>
    <message>
        <source>A number that the scripts of XML trees may use by name, as one that their host registers.</source>
        <translation>Eine Zahl, die Skripte in XML-Bäumen mit Namen verwenden können, wie eine vom Host registrierte.</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The number or text that an entry of the blackboard of XML trees starts with.</source>
        <translation>Der Anfangswert (Zahl oder Text) eines Eintrags im Blackboard von XML-Bäumen.</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>Bekannter Knoten</translation>
    </message>
    <message>
        <source>Runs a node of XML trees that is not supported as a known one.</source>
        <translation>Führt einen nicht unterstützten Knoten von XML-Bäumen wie einen bekannten aus.</translation>
    </message>
    <message>
        <source>Has each mock of an XML tree say what it gives, and the tree how it ends.</source>
        <translation>Lässt jeden Mock eines XML-Baums sein Ergebnis melden, und den Baum sein Ende.</translation>
    </message>
    <message>
        <source>A value for a port of the known node.</source>
        <translation>Ein Wert für einen Port des bekannten Knotens.</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>For a leaf of an XML tree: what it gives, in a cycle.</source>
        <translation>Für ein Blatt eines XML-Baums: was es liefert, zyklisch.</translation>
    </message>
    <message>
        <source>For a leaf of an XML tree: what it writes to a port when it ends.</source>
        <translation>Für ein Blatt eines XML-Baums: was es am Ende in einen Port schreibt.</translation>
    </message>
    <message>
        <source>For a leaf of an XML tree: the statement that does its work.</source>
        <translation>Für ein Blatt eines XML-Baums: die Anweisung, die seine Arbeit erledigt.</translation>
    </message>
    <message>
        <source>In a stand-in: what a port of the XML tree&apos;s leaf is given.</source>
        <translation>In einem Platzhalter: was ein Port des Blatts im XML-Baum erhält.</translation>
    </message>
    <message>
        <source>Acts for a sense of the host until that is registered. *0*, *1*... are its arguments.</source>
        <translation>Vertritt einen Sensor des Hosts, bis dieser registriert ist. *0*, *1*... sind seine Argumente.</translation>
    </message>
    <message>
        <source>Only one form can stand here.</source>
        <translation>Hier kann nur eine Form stehen.</translation>
    </message>
    <message>
        <source>A comment cannot be part of a value.</source>
        <translation>Ein Kommentar kann nicht Teil eines Werts sein.</translation>
    </message>
    <message>
        <source>It is here already.</source>
        <translation>Es steht bereits hier.</translation>
    </message>
    <message>
        <source>A block cannot go inside itself.</source>
        <translation>Ein Block kann nicht in sich selbst stehen.</translation>
    </message>
    <message>
        <source>This holds no block.</source>
        <translation>Dies enthält keinen Block.</translation>
    </message>
    <message>
        <source>Only forms of one kind can be duplicated together.</source>
        <translation>Nur gleichartige Formen lassen sich gemeinsam duplizieren.</translation>
    </message>
    <message>
        <source>Expected only the values of this option.</source>
        <translation>Erwartet: nur die Werte dieser Option.</translation>
    </message>
    <message>
        <source>An XML file holds only behaviour trees. Put this in a scenario that includes it.</source>
        <translation>Eine XML-Datei enthält nur Verhaltensbäume. Schreiben Sie dies in ein Szenario, das sie einbindet.</translation>
    </message>
    <message>
        <source>A .sde file holds only the nodes of one Shady tree.</source>
        <translation>Eine .sde-Datei enthält nur die Knoten eines Shady-Baums.</translation>
    </message>
    <message>
        <source>Only neighbours in one block can be wrapped together.</source>
        <translation>Nur Nachbarn in einem Block lassen sich gemeinsam umschließen.</translation>
    </message>
    <message>
        <source>That cannot hold these.</source>
        <translation>Das kann diese nicht aufnehmen.</translation>
    </message>
    <message>
        <source>This holds nothing that could stand in its place.</source>
        <translation>Dies enthält nichts, was an seine Stelle treten könnte.</translation>
    </message>
    <message>
        <source>Its {} would be lost. Move or delete that first.</source>
        <translation>Der Teil {} ginge verloren. Verschieben oder löschen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>There is nothing inside it.</source>
        <translation>Darin steht nichts.</translation>
    </message>
    <message>
        <source>Only one form can stand here, so these must stay together.</source>
        <translation>Hier kann nur eine Form stehen, daher müssen diese zusammenbleiben.</translation>
    </message>
    <message>
        <source>This cannot be disabled by itself.</source>
        <translation>Dies lässt sich nicht einzeln deaktivieren.</translation>
    </message>
    <message>
        <source>This is not a disabled form.</source>
        <translation>Dies ist keine deaktivierte Form.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>an option</source>
        <translation>eine Option</translation>
    </message>
    <message>
        <source>a tree node</source>
        <translation>ein Baumknoten</translation>
    </message>
    <message>
        <source>a connection (PRIORITY TRIGGER CALL)</source>
        <translation>eine Verbindung (PRIORITY TRIGGER CALL)</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>There is nothing here to edit.</source>
        <translation>Hier gibt es nichts zu bearbeiten.</translation>
    </message>
    <message>
        <source>This cannot be done in an XML file.</source>
        <translation>Das geht in einer XML-Datei nicht.</translation>
    </message>
    <message>
        <source>This has a syntax error. Mend that in the text first.</source>
        <translation>Dies hat einen Syntaxfehler. Korrigieren Sie ihn zuerst im Text.</translation>
    </message>
    <message>
        <source>Nothing can go inside a value.</source>
        <translation>In einen Wert lässt sich nichts einfügen.</translation>
    </message>
    <message>
        <source>Only if and try have an else.</source>
        <translation>Nur if und try haben einen Sonst-Zweig.</translation>
    </message>
    <message>
        <source>This lacks its {}. Add that first.</source>
        <translation>Hier fehlt {}. Ergänzen Sie das zuerst.</translation>
    </message>
    <message>
        <source>An order is one plan or task. Put several statements in a plan.</source>
        <translation>Ein Befehl ist ein Plan oder eine Aufgabe. Schreiben Sie mehrere Anweisungen in einen Plan.</translation>
    </message>
    <message>
        <source>That would nest deeper than the limit of {} levels.</source>
        <translation>Das würde die Grenze von {} Ebenen überschreiten.</translation>
    </message>
    <message>
        <source>Only {} can go here.</source>
        <translation>Hierher passt nur {}.</translation>
    </message>
    <message>
        <source>a Shady node</source>
        <translation>ein Shady-Knoten</translation>
    </message>
    <message>
        <source>That cannot be read: {}.</source>
        <translation>Das ist nicht lesbar: {}.</translation>
    </message>
    <message>
        <source>Expected {}.</source>
        <translation>Erwartet: {}.</translation>
    </message>
    <message>
        <source>PRIORITY</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>TRIGGER</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Of the connections whose trigger holds, the one with the highest priority is taken.</source>
        <translation>Von den Verbindungen, deren Trigger gilt, wird die mit der höchsten Priorität gewählt.</translation>
    </message>
    <message>
        <source>A Shady tree that takes the name of its file.</source>
        <translation>Ein Shady-Baum, der den Namen seiner Datei trägt.</translation>
    </message>
    <message>
        <source>this holds a no-break space; expected a plain space</source>
        <translation>dies enthält ein geschütztes Leerzeichen; erwartet: ein gewöhnliches</translation>
    </message>
    <message>
        <source>this holds a curly quote; expected a straight one (&quot;)</source>
        <translation>dies enthält ein typografisches Anführungszeichen; erwartet: ein gerades (&quot;)</translation>
    </message>
    <message>
        <source>this holds a typographic minus or dash; expected a plain one (-)</source>
        <translation>dies enthält ein typografisches Minus oder einen Gedankenstrich; erwartet: ein einfaches Minus (-)</translation>
    </message>
    <message>
        <source>this holds an invisible character (a zero-width space or byte-order mark)</source>
        <translation>dies enthält ein unsichtbares Zeichen (ein breitenloses Leerzeichen oder eine Byte-Order-Mark)</translation>
    </message>
    <message>
        <source>this holds a control character; expected plain text</source>
        <translation>dies enthält ein Steuerzeichen; erwartet: reiner Text</translation>
    </message>
    <message>
        <source>a number has no commas: write 1.5 with a point, and separate values with spaces</source>
        <translation>eine Zahl hat kein Komma: Schreiben Sie 1.5 mit Punkt, und trennen Sie Werte durch Leerzeichen</translation>
    </message>
    <message>
        <source>expected a number such as 12, -0.5 or 1e3, no larger than 1e308</source>
        <translation>erwartet: eine Zahl wie 12, -0.5 oder 1e3, nicht größer als 1e308</translation>
    </message>
    <message>
        <source>this text is not closed; expected &quot; on the same line</source>
        <translation>dieser Text ist nicht geschlossen; erwartet: &quot; in derselben Zeile</translation>
    </message>
    <message>
        <source>this text has an unknown escape; expected \n, \t, \&quot;, \\ or \u0041</source>
        <translation>dieser Text hat eine unbekannte Escape-Sequenz; erwartet: \n, \t, \&quot;, \\ oder \u0041</translation>
    </message>
    <message>
        <source>expected one character between single quotes, as in &apos;z&apos;; a text takes double quotes</source>
        <translation>erwartet: ein Zeichen in einfachen Anführungszeichen, wie in &apos;z&apos;; ein Text steht in doppelten</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>the Shady tree before it never ends; expected that inside (until ...)</source>
        <translation>der Shady-Baum davor endet nie; er gehört in (until ...)</translation>
    </message>
    <message>
        <source>the plan has ended before it</source>
        <translation>der Plan ist vorher beendet</translation>
    </message>
    <message>
        <source>the loop before it never ends</source>
        <translation>die Schleife davor endet nie</translation>
    </message>
    <message>
        <source>neither branch before it goes on</source>
        <translation>keiner der Zweige davor führt weiter</translation>
    </message>
    <message>
        <source>the wait before it never ends</source>
        <translation>das Warten davor endet nie</translation>
    </message>
    <message>
        <source>this statement is unreachable: {}</source>
        <translation>diese Anweisung ist unerreichbar: {}</translation>
    </message>
    <message>
        <source>Remove what is unreachable</source>
        <translation>Unerreichbares entfernen</translation>
    </message>
    <message>
        <source>this condition is constant: it is always {}</source>
        <translation>diese Bedingung ist konstant: Sie ist immer {}</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>{0} only arms triggers, and those end as soon as this call does; expected (arm {0}) to keep them</source>
        <translation>{0} schaltet nur Trigger scharf, und diese enden mit diesem Aufruf; erwartet: (arm {0}), um sie zu behalten</translation>
    </message>
    <message>
        <source>Call it with arm</source>
        <translation>Mit arm aufrufen</translation>
    </message>
    <message>
        <source>no one sends the {} {}{}</source>
        <translation>{} {} wird von niemandem gesendet{}</translation>
    </message>
    <message>
        <source>; did you mean {}?</source>
        <translation>; meinten Sie {}?</translation>
    </message>
    <message>
        <source>{} {} is off the terrain; expected a position from 0 0 to {} {}</source>
        <translation>{} {} liegt außerhalb des Geländes; erwartet: eine Position von 0 0 bis {} {}</translation>
    </message>
    <message>
        <source>this connection can never win: its trigger is always false</source>
        <translation>diese Verbindung kann nie gewinnen: Ihr Trigger ist immer falsch</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>this connection can never win: in {}, the call to {} outranks it and is always eligible</source>
        <translation>diese Verbindung kann nie gewinnen: In {} hat der Aufruf von {} Vorrang und ist immer wählbar</translation>
    </message>
    <message>
        <source>Raise its priority to {}</source>
        <translation>Priorität auf {} erhöhen</translation>
    </message>
    <message>
        <source>the {} {} is unused</source>
        <translation>{} {} wird nicht verwendet</translation>
    </message>
    <message>
        <source>the variable {} is set but never read</source>
        <translation>die Variable {} wird gesetzt, aber nie gelesen</translation>
    </message>
    <message>
        <source>the variable {} is read but never set; expected a sense, if it is meant as a constant</source>
        <translation>die Variable {} wird gelesen, aber nie gesetzt; erwartet: ein Sensor, falls sie als Konstante gedacht ist</translation>
    </message>
    <message>
        <source>Make it a sense</source>
        <translation>In einen Sensor umwandeln</translation>
    </message>
    <message>
        <source>the param {} is given {}; expected {}</source>
        <translation>der Parameter {} erhält {}; erwartet: {}</translation>
    </message>
    <message>
        <source>the param {} is given {}; expected a list such as 0.5,1,1.5, or a rising range of up to {} whole numbers such as 5..10</source>
        <translation>der Parameter {} erhält {}; erwartet: eine Liste wie 0.5,1,1.5 oder ein aufsteigender Bereich von bis zu {} ganzen Zahlen wie 5..10</translation>
    </message>
    <message>
        <source>text in UTF-8</source>
        <translation>Text in UTF-8</translation>
    </message>
    <message>
        <source>no param is named {}; {}</source>
        <translation>kein Parameter heißt {}; {}</translation>
    </message>
    <message>
        <source>expected (param {} DEFAULT) in the scenario</source>
        <translation>erwartet: (param {} DEFAULT) im Szenario</translation>
    </message>
    <message>
        <source>this file is larger than the limit of {} MB</source>
        <translation>diese Datei überschreitet die Grenze von {} MB</translation>
    </message>
    <message>
        <source>this file is UTF-16; expected UTF-8, so save it with that encoding</source>
        <translation>diese Datei ist UTF-16; speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>this file is not UTF-8 (byte 0x{:02X}); save it with that encoding</source>
        <translation>diese Datei ist nicht UTF-8 (Byte 0x{:02X}); speichern Sie sie in dieser Kodierung</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of {} levels</source>
        <translation>dies ist tiefer verschachtelt als die erlaubten {} Ebenen</translation>
    </message>
    <message>
        <source>this ) closes nothing; expected ( to begin a definition</source>
        <translation>diese ) schließt nichts; erwartet: ( als Beginn einer Definition</translation>
    </message>
    <message>
        <source>this ( is never closed; expected )</source>
        <translation>diese ( wird nie geschlossen; erwartet: )</translation>
    </message>
    <message>
        <source>this ( is never closed; expected {} more )</source>
        <translation>diese ( wird nie geschlossen; erwartet: {} weitere )</translation>
    </message>
    <message>
        <source>That would be an error: {}.</source>
        <translation>Das wäre ein Fehler: {}.</translation>
    </message>
    <message>
        <source>That would add an error.</source>
        <translation>Das ergäbe einen weiteren Fehler.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>{} is a word of the language, and cannot be redefined.</source>
        <translation>{} ist ein Wort der Sprache und lässt sich nicht neu definieren.</translation>
    </message>
    <message>
        <source>{} would hide the built-in statement of that name.</source>
        <translation>{} würde die gleichnamige eingebaute Anweisung verdecken.</translation>
    </message>
    <message>
        <source>This tree takes the name of its file. Rename the file, and its include.</source>
        <translation>Dieser Baum trägt den Namen seiner Datei. Benennen Sie die Datei und ihr include um.</translation>
    </message>
    <message>
        <source>This stands in for a node of an XML tree, and must have that node&apos;s name.</source>
        <translation>Dies ist der Platzhalter für einen Knoten eines XML-Baums und muss dessen Namen tragen.</translation>
    </message>
    <message>
        <source>A syntax error may hide some uses of the name. Mend that first.</source>
        <translation>Ein Syntaxfehler könnte Verwendungen des Namens verbergen. Korrigieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>{} means something else where this name is used.</source>
        <translation>{} bedeutet dort, wo dieser Name verwendet wird, etwas anderes.</translation>
    </message>
    <message>
        <source>Only statements can be moved into a plan.</source>
        <translation>Nur Anweisungen lassen sich in einen Plan auslagern.</translation>
    </message>
    <message>
        <source>Only neighbours in one block can be moved into a plan.</source>
        <translation>Nur Nachbarn in einem Block lassen sich in einen Plan auslagern.</translation>
    </message>
    <message>
        <source>A disarm must stay in the plan that armed the triggers.</source>
        <translation>Ein disarm muss in dem Plan bleiben, der die Trigger scharf geschaltet hat.</translation>
    </message>
    <message>
        <source>Only connections of one node can be moved into a new node.</source>
        <translation>Nur Verbindungen eines einzigen Knotens lassen sich in einen neuen Knoten auslagern.</translation>
    </message>
    <message>
        <source>The connection with priority {} is tried between these, and would lose its turn. Select it too.</source>
        <translation>Die Verbindung mit Priorität {} wird zwischen diesen geprüft und verlöre ihren Platz. Wählen Sie sie mit aus.</translation>
    </message>
    <message>
        <source>this script is empty; expected a statement, such as count := 0</source>
        <translation>dieses Skript ist leer; erwartet: eine Anweisung wie count := 0</translation>
    </message>
    <message>
        <source>{}expected {}</source>
        <translation>{}erwartet: {}</translation>
    </message>
    <message>
        <source>the script ends here; </source>
        <translation>das Skript endet hier; </translation>
    </message>
    <message>
        <source>this is nested past the limit of {} levels</source>
        <translation>dies ist tiefer verschachtelt als die erlaubten {} Ebenen</translation>
    </message>
    <message>
        <source>expected the name of one entry before {}{}</source>
        <translation>erwartet: der Name eines Eintrags vor {}{}</translation>
    </message>
    <message>
        <source>, or == to compare</source>
        <translation>, oder == zum Vergleichen</translation>
    </message>
    <message>
        <source>: and what to give otherwise</source>
        <translation>: und der Wert für den anderen Fall</translation>
    </message>
    <message>
        <source>&apos;single quotes&apos; round a text</source>
        <translation>&apos;einfache Anführungszeichen&apos; um einen Text</translation>
    </message>
    <message>
        <source>a number, a &apos;text&apos;, a name or (</source>
        <translation>eine Zahl, ein &apos;Text&apos;, ein Name oder (</translation>
    </message>
    <message>
        <source>this text never ends; expected a closing &apos;</source>
        <translation>dieser Text endet nie; erwartet: ein schließendes &apos;</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>diese Zahl liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>expected a number such as 12, 0.5, 1e3 or 0xFF</source>
        <translation>erwartet: eine Zahl wie 12, 0.5, 1e3 oder 0xFF</translation>
    </message>
    <message>
        <source>Expected nothing more, but found {}.</source>
        <translation>Hier wird nichts mehr erwartet, es folgt aber {}.</translation>
    </message>
    <message>
        <source>No statement or plan is called {}.</source>
        <translation>Keine Anweisung und kein Plan heißt {}.</translation>
    </message>
    <message>
        <source>Expected {}, as one word.</source>
        <translation>Erwartet: {}, als ein Wort.</translation>
    </message>
    <message>
        <source>Expected {}{}.</source>
        <translation>Erwartet: {}{}.</translation>
    </message>
    <message>
        <source>: X Y, a point or an entity</source>
        <translation>, also X Y, ein Punkt oder eine Einheit</translation>
    </message>
    <message>
        <source>Expected a number {}.</source>
        <translation>Erwartet: eine Zahl {}.</translation>
    </message>
    <message>
        <source>Expected a value on each side of the operator.</source>
        <translation>Erwartet: ein Wert auf jeder Seite des Operators.</translation>
    </message>
    <message>
        <source>No variable or sense that gives {} is called {}.</source>
        <translation>Keine Variable und kein Sensor, deren Wert {} ist, heißt {}.</translation>
    </message>
    <message>
        <source>Expected an operator or nothing more, but found {}.</source>
        <translation>Erwartet: ein Operator oder nichts mehr, es folgt aber {}.</translation>
    </message>
    <message>
        <source>Expected a number, not a text.</source>
        <translation>Erwartet: eine Zahl, kein Text.</translation>
    </message>
    <message>
        <source>A semicolon starts a comment. Put a text that holds one in double quotes.</source>
        <translation>Ein Semikolon beginnt einen Kommentar. Setzen Sie einen Text, der eines enthält, in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>A field takes at most {} words. Write this in the text.</source>
        <translation>Ein Feld fasst höchstens {} Wörter. Schreiben Sie dies im Text.</translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation>von {} bis {}</translation>
    </message>
    <message>
        <source>of at least {}</source>
        <translation>von mindestens {}</translation>
    </message>
    <message>
        <source>of at most {}</source>
        <translation>von höchstens {}</translation>
    </message>
    <message>
        <source>the includes form a cycle: {} leads back to this file</source>
        <translation>die includes bilden einen Zyklus: {} führt zu dieser Datei zurück</translation>
    </message>
    <message>
        <source>cannot include {}: {}; expected a path relative to this file</source>
        <translation>{} lässt sich nicht einbinden: {}; erwartet: ein Pfad relativ zu dieser Datei</translation>
    </message>
    <message>
        <source>lonlat needs a real terrain; expected (terrain (file &quot;...&quot;)), or a position in metres</source>
        <translation>lonlat braucht ein echtes Gelände; erwartet: (terrain (file &quot;...&quot;)) oder eine Position in Metern</translation>
    </message>
    <message>
        <source>the terrain&apos;s file has no place on Earth; expected (crs &quot;...&quot;) in the terrain, or a position in metres</source>
        <translation>die Geländedatei ist nicht auf der Erde verortet; erwartet: (crs &quot;...&quot;) im Gelände oder eine Position in Metern</translation>
    </message>
    <message>
        <source>this is far off the terrain; expected its longitude, then its latitude, in degrees</source>
        <translation>dies liegt weit außerhalb des Geländes; erwartet: die Länge, dann die Breite, in Grad</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>eine Position</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>eine Gruppe</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>an entity, side, kind or group</source>
        <translation>eine Einheit, Seite, Art oder Gruppe</translation>
    </message>
    <message>
        <source>a connection</source>
        <translation>eine Verbindung</translation>
    </message>
    <message>
        <source>a plan, tree or graph</source>
        <translation>ein Plan, Baum oder Graph</translation>
    </message>
    <message>
        <source>an engine or pool</source>
        <translation>eine Engine oder ein Pool</translation>
    </message>
    <message>
        <source>a keyword</source>
        <translation>ein Schlüsselwort</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>ein Dateiname</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>this is not a BehaviorTree.CPP file; expected &lt;root&gt;</source>
        <translation>dies ist keine BehaviorTree.CPP-Datei; erwartet: &lt;root&gt;</translation>
    </message>
    <message>
        <source>this format is not known, and is read as 4</source>
        <translation>dieses Format ist unbekannt und wird als 4 gelesen</translation>
    </message>
    <message>
        <source>this names no file; expected path=&quot;FILE&quot;</source>
        <translation>dies nennt keine Datei; erwartet: path=&quot;FILE&quot;</translation>
    </message>
    <message>
        <source>there is no tree called {} here or in an included file</source>
        <translation>weder hier noch in einer eingebundenen Datei gibt es einen Baum namens {}</translation>
    </message>
    <message>
        <source>there is already a tree called {}, at {}; expected another ID</source>
        <translation>es gibt bereits einen Baum namens {}, bei {}; erwartet: eine andere ID</translation>
    </message>
    <message>
        <source>a tree takes exactly 1 child, but this has {}</source>
        <translation>ein Baum braucht genau 1 Kind, dieser hat aber {}</translation>
    </message>
    <message>
        <source>this names no node; expected ID=&quot;NAME&quot;</source>
        <translation>dies nennt keinen Knoten; erwartet: ID=&quot;NAME&quot;</translation>
    </message>
    <message>
        <source>{} takes {}, but this has {}</source>
        <translation>{} braucht {}, hat hier aber {}</translation>
    </message>
    <message>
        <source>{} belongs to format {}, and this file is in format {}</source>
        <translation>{} gehört zu Format {}, diese Datei hat aber Format {}</translation>
    </message>
    <message>
        <source>{} needs the port {}</source>
        <translation>{} braucht den Port {}</translation>
    </message>
    <message>
        <source>{} cannot be this; expected {} or a {{key}}</source>
        <translation>{} kann diesen Wert nicht haben; erwartet: {} oder ein {{key}}</translation>
    </message>
    <message>
        <source>{} has no effect</source>
        <translation>{} hat keine Wirkung</translation>
    </message>
    <message>
        <source>{} has no port {}</source>
        <translation>{} hat keinen Port {}</translation>
    </message>
    <message>
        <source>Nav2&apos;s {}</source>
        <translation>{} aus Nav2</translation>
    </message>
    <message>
        <source>; if yours has, declare it in a &lt;TreeNodesModel&gt;</source>
        <translation>; falls Ihrer ihn hat, deklarieren Sie ihn in einem &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
        <source>, nor any other</source>
        <translation> und auch keinen anderen</translation>
    </message>
    <message>
        <source>; expected {}</source>
        <translation>; erwartet: {}</translation>
    </message>
    <message>
        <source>this subtree is recursive: {}{}</source>
        <translation>dieser Teilbaum ist rekursiv: {}{}</translation>
    </message>
    <message>
        <source>no children</source>
        <translation>keine Kinder</translation>
    </message>
    <message>
        <source>at least {} {}</source>
        <translation>mindestens {} {}</translation>
    </message>
    <message>
        <source>exactly {} {}</source>
        <translation>genau {} {}</translation>
    </message>
    <message>
        <source>{} or {} children</source>
        <translation>{} oder {} Kinder</translation>
    </message>
    <message>
        <source>Closes the element.</source>
        <translation>Schließt das Element.</translation>
    </message>
    <message>
        <source>What people and logs call this node.</source>
        <translation>So heißt dieser Knoten für Menschen und in Protokollen.</translation>
    </message>
    <message>
        <source>A blackboard entry.</source>
        <translation>Ein Eintrag im Blackboard.</translation>
    </message>
    <message>
        <source>A node can stand only in a tree.</source>
        <translation>Ein Knoten kann nur in einem Baum stehen.</translation>
    </message>
    <message>
        <source>{} takes no children.</source>
        <translation>{} hat keine Kinder.</translation>
    </message>
    <message>
        <source>Only the nodes of a tree can be edited in this way.</source>
        <translation>Nur die Knoten eines Baums lassen sich so bearbeiten.</translation>
    </message>
    <message>
        <source>Only XML can go into this tree.</source>
        <translation>In diesen Baum passt nur XML.</translation>
    </message>
    <message>
        <source>Only nodes can go into a tree, not whole trees.</source>
        <translation>In einen Baum passen nur Knoten, keine ganzen Bäume.</translation>
    </message>
    <message>
        <source>A node cannot go inside itself.</source>
        <translation>Ein Knoten kann nicht in sich selbst stehen.</translation>
    </message>
    <message>
        <source>Only an element inside &lt;root&gt; can be removed.</source>
        <translation>Nur ein Element innerhalb von &lt;root&gt; lässt sich entfernen.</translation>
    </message>
    <message>
        <source>Only neighbours can be wrapped together.</source>
        <translation>Nur Nachbarn lassen sich gemeinsam umschließen.</translation>
    </message>
    <message>
        <source>Expected an empty control or decorator to wrap them in.</source>
        <translation>Erwartet: ein leerer Kontrollknoten oder Dekorator zum Umschließen.</translation>
    </message>
    <message>
        <source>This holds nothing.</source>
        <translation>Dies enthält nichts.</translation>
    </message>
    <message>
        <source>Only one node can stand here.</source>
        <translation>Hier kann nur ein Knoten stehen.</translation>
    </message>
    <message>
        <source>The name of a tree has only letters, digits, _ and -, and starts with a letter.</source>
        <translation>Der Name eines Baums besteht nur aus Buchstaben, Ziffern, _ und - und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>{} is already a node.</source>
        <translation>{} ist bereits ein Knoten.</translation>
    </message>
    <message>
        <source>There is already a tree called {}.</source>
        <translation>Es gibt bereits einen Baum namens {}.</translation>
    </message>
    <message>
        <source>The name of a port has only letters, digits, _ and -, and starts with a letter.</source>
        <translation>Der Name eines Ports besteht nur aus Buchstaben, Ziffern, _ und - und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>A comment in XML cannot hold two dashes in a row.</source>
        <translation>Ein Kommentar in XML darf keine zwei Bindestriche hintereinander enthalten.</translation>
    </message>
    <message>
        <source>Only a node that starts a line can have a comment.</source>
        <translation>Nur ein Knoten am Zeilenanfang kann einen Kommentar haben.</translation>
    </message>
    <message>
        <source>Several nodes can be extracted only from a sequence or a fallback.</source>
        <translation>Mehrere Knoten lassen sich nur aus einer Sequenz oder einem Fallback auslagern.</translation>
    </message>
    <message>
        <source>A sequence that keeps ticking the children before the one that is running.</source>
        <translation>Eine Sequenz, die die Kinder vor dem laufenden weiter tickt.</translation>
    </message>
    <message>
        <source>Runs its first child; when that fails, runs the second and tries again.</source>
        <translation>Führt das erste Kind aus; scheitert es, läuft das zweite, und es folgt ein neuer Versuch.</translation>
    </message>
    <message>
        <source>Gives each turn to its next child, moving on at once if that fails.</source>
        <translation>Lässt jedes Mal das nächste Kind laufen und geht sofort weiter, wenn es scheitert.</translation>
    </message>
    <message>
        <source>A sequence that also ticks the children after one that is running.</source>
        <translation>Eine Sequenz, die auch die Kinder nach einem laufenden tickt.</translation>
    </message>
    <message>
        <source>Chooses a child by whether a service has paused it.</source>
        <translation>Wählt ein Kind danach, ob ein Dienst den Knoten pausiert hat.</translation>
    </message>
    <message>
        <source>A sequence that keeps its place in a blackboard entry.</source>
        <translation>Eine Sequenz, die sich ihre Stelle in einem Blackboard-Eintrag merkt.</translation>
    </message>
    <message>
        <source>Starts its child at most so many times a second.</source>
        <translation>Startet das Kind höchstens so oft pro Sekunde.</translation>
    </message>
    <message>
        <source>Starts its child each time that the robot has gone some distance.</source>
        <translation>Startet das Kind jedes Mal, wenn der Roboter eine Strecke zurückgelegt hat.</translation>
    </message>
    <message>
        <source>Runs its child once, and fails from then on.</source>
        <translation>Führt das Kind einmal aus und scheitert von da an.</translation>
    </message>
    <message>
        <source>Passes the newest goal from a topic to its child.</source>
        <translation>Reicht das neueste Ziel aus einem Topic an das Kind weiter.</translation>
    </message>
    <message>
        <source>Starts its child more often the faster the robot goes.</source>
        <translation>Startet das Kind umso öfter, je schneller der Roboter fährt.</translation>
    </message>
    <message>
        <source>Runs its child when the path grows much longer near the goal.</source>
        <translation>Führt das Kind aus, wenn der Pfad nahe dem Ziel viel länger wird.</translation>
    </message>
    <message>
        <source>Starts its child when the goal changes.</source>
        <translation>Startet das Kind, wenn sich das Ziel ändert.</translation>
    </message>
    <message>
        <source>Reverses a short way.</source>
        <translation>Setzt ein Stück zurück.</translation>
    </message>
    <message>
        <source>Drives straight ahead.</source>
        <translation>Fährt geradeaus.</translation>
    </message>
    <message>
        <source>Stops following the path.</source>
        <translation>Hört auf, dem Pfad zu folgen.</translation>
    </message>
    <message>
        <source>Stops a BackUp.</source>
        <translation>Stoppt ein BackUp.</translation>
    </message>
    <message>
        <source>Stops a DriveOnHeading.</source>
        <translation>Stoppt ein DriveOnHeading.</translation>
    </message>
    <message>
        <source>Stops a Spin.</source>
        <translation>Stoppt ein Spin.</translation>
    </message>
    <message>
        <source>Stops an AssistedTeleop.</source>
        <translation>Stoppt ein AssistedTeleop.</translation>
    </message>
    <message>
        <source>Stops a Wait.</source>
        <translation>Stoppt ein Wait.</translation>
    </message>
    <message>
        <source>Stops a ComputeAndTrackRoute.</source>
        <translation>Stoppt ein ComputeAndTrackRoute.</translation>
    </message>
    <message>
        <source>Stops a FollowObject.</source>
        <translation>Stoppt ein FollowObject.</translation>
    </message>
    <message>
        <source>Forgets all obstacles.</source>
        <translation>Vergisst alle Hindernisse.</translation>
    </message>
    <message>
        <source>Forgets the obstacles that are far from the robot.</source>
        <translation>Vergisst die Hindernisse fern vom Roboter.</translation>
    </message>
    <message>
        <source>Forgets the obstacles near the robot.</source>
        <translation>Vergisst die Hindernisse nahe dem Roboter.</translation>
    </message>
    <message>
        <source>Forgets the obstacles near a pose.</source>
        <translation>Vergisst die Hindernisse nahe einer Pose.</translation>
    </message>
    <message>
        <source>Plans a path to a goal.</source>
        <translation>Plant einen Pfad zu einem Ziel.</translation>
    </message>
    <message>
        <source>Plans a path that visits several goals.</source>
        <translation>Plant einen Pfad über mehrere Ziele.</translation>
    </message>
    <message>
        <source>Plans along the route graph.</source>
        <translation>Plant entlang des Routengraphen.</translation>
    </message>
    <message>
        <source>Plans along the route graph, and reports progress on it.</source>
        <translation>Plant entlang des Routengraphen und meldet den Fortschritt.</translation>
    </message>
    <message>
        <source>Drops the goals that the robot has reached.</source>
        <translation>Verwirft die Ziele, die der Roboter erreicht hat.</translation>
    </message>
    <message>
        <source>Drops the goals that lie in obstacles.</source>
        <translation>Verwirft die Ziele, die in Hindernissen liegen.</translation>
    </message>
    <message>
        <source>Rounds off a path.</source>
        <translation>Glättet einen Pfad.</translation>
    </message>
    <message>
        <source>Drives along a path.</source>
        <translation>Fährt einen Pfad entlang.</translation>
    </message>
    <message>
        <source>Drives after something that moves.</source>
        <translation>Fährt einem bewegten Objekt nach.</translation>
    </message>
    <message>
        <source>Hands a goal to another navigator.</source>
        <translation>Übergibt ein Ziel an einen anderen Navigator.</translation>
    </message>
    <message>
        <source>Hands several goals to another navigator.</source>
        <translation>Übergibt mehrere Ziele an einen anderen Navigator.</translation>
    </message>
    <message>
        <source>Makes the robot work out afresh where it is.</source>
        <translation>Lässt den Roboter seinen Standort neu bestimmen.</translation>
    </message>
    <message>
        <source>Cuts the end off a path.</source>
        <translation>Schneidet das Ende eines Pfads ab.</translation>
    </message>
    <message>
        <source>Keeps the part of a path that is near the robot.</source>
        <translation>Behält den Teil eines Pfads nahe dem Roboter.</translation>
    </message>
    <message>
        <source>Says which planner to use.</source>
        <translation>Legt den Planer fest.</translation>
    </message>
    <message>
        <source>Says which controller to use.</source>
        <translation>Legt den Regler fest.</translation>
    </message>
    <message>
        <source>Says which smoother to use.</source>
        <translation>Legt den Glätter fest.</translation>
    </message>
    <message>
        <source>Says which goal checker to use.</source>
        <translation>Legt den Zielprüfer fest.</translation>
    </message>
    <message>
        <source>Says which progress checker to use.</source>
        <translation>Legt den Fortschrittsprüfer fest.</translation>
    </message>
    <message>
        <source>Says which path handler to use.</source>
        <translation>Legt den Pfad-Handler fest.</translation>
    </message>
    <message>
        <source>Turns on the spot.</source>
        <translation>Dreht auf der Stelle.</translation>
    </message>
    <message>
        <source>Stands still for a time.</source>
        <translation>Bleibt eine Zeit lang stehen.</translation>
    </message>
    <message>
        <source>Lets a person steer, while avoiding obstacles.</source>
        <translation>Lässt einen Menschen steuern und weicht dabei Hindernissen aus.</translation>
    </message>
    <message>
        <source>Drives onto a dock.</source>
        <translation>Fährt in eine Dockingstation.</translation>
    </message>
    <message>
        <source>Leaves a dock.</source>
        <translation>Verlässt eine Dockingstation.</translation>
    </message>
    <message>
        <source>Picks one pose of a path.</source>
        <translation>Wählt eine Pose eines Pfads.</translation>
    </message>
    <message>
        <source>Turns the collision monitor on or off.</source>
        <translation>Schaltet die Kollisionsüberwachung ein oder aus.</translation>
    </message>
    <message>
        <source>Gives the pose of the robot.</source>
        <translation>Liefert die Pose des Roboters.</translation>
    </message>
    <message>
        <source>Joins two paths.</source>
        <translation>Verbindet zwei Pfade.</translation>
    </message>
    <message>
        <source>Adds a goal to a list.</source>
        <translation>Fügt einer Liste ein Ziel hinzu.</translation>
    </message>
    <message>
        <source>Makes a goal of each node of a route.</source>
        <translation>Macht aus jedem Knoten einer Route ein Ziel.</translation>
    </message>
    <message>
        <source>Gives the first goals of a list.</source>
        <translation>Liefert die ersten Ziele einer Liste.</translation>
    </message>
    <message>
        <source>Looks for an obstacle at a pose.</source>
        <translation>Sucht an einer Pose nach einem Hindernis.</translation>
    </message>
    <message>
        <source>Finds out whether the robot has come to rest.</source>
        <translation>Stellt fest, ob der Roboter zum Stillstand gekommen ist.</translation>
    </message>
    <message>
        <source>Succeeds if a path is still clear.</source>
        <translation>Gelingt, wenn ein Pfad noch frei ist.</translation>
    </message>
    <message>
        <source>Whether the robot is at the goal.</source>
        <translation>Ob der Roboter am Ziel ist.</translation>
    </message>
    <message>
        <source>Whether the robot seems unable to move.</source>
        <translation>Ob der Roboter festzustecken scheint.</translation>
    </message>
    <message>
        <source>Whether one frame can be converted to another.</source>
        <translation>Ob sich ein Koordinatensystem in ein anderes umrechnen lässt.</translation>
    </message>
    <message>
        <source>Whether the goal has changed.</source>
        <translation>Ob sich das Ziel geändert hat.</translation>
    </message>
    <message>
        <source>Whether the goal has changed since this last looked, even in an earlier run.</source>
        <translation>Ob sich das Ziel seit der letzten Prüfung geändert hat, auch einer aus einem früheren Durchlauf.</translation>
    </message>
    <message>
        <source>Whether the battery is below a level.</source>
        <translation>Ob der Akku unter einem Füllstand liegt.</translation>
    </message>
    <message>
        <source>Whether the battery is charging.</source>
        <translation>Ob der Akku lädt.</translation>
    </message>
    <message>
        <source>Succeeds each time that the robot has gone some distance.</source>
        <translation>Gelingt jedes Mal, wenn der Roboter eine Strecke zurückgelegt hat.</translation>
    </message>
    <message>
        <source>Succeeds each time that a period has passed.</source>
        <translation>Gelingt jedes Mal, wenn eine Zeitspanne vergangen ist.</translation>
    </message>
    <message>
        <source>Whether the path has been the same for too long.</source>
        <translation>Ob der Pfad zu lange unverändert ist.</translation>
    </message>
    <message>
        <source>Whether the robot has been told where it starts.</source>
        <translation>Ob der Roboter seine Startpose erhalten hat.</translation>
    </message>
    <message>
        <source>Whether a recovery could cure the controller&apos;s error.</source>
        <translation>Ob eine Behebung beim Fehler des Reglers helfen könnte.</translation>
    </message>
    <message>
        <source>Whether a recovery could cure the planner&apos;s error.</source>
        <translation>Ob eine Behebung beim Fehler des Planers helfen könnte.</translation>
    </message>
    <message>
        <source>Whether a recovery could cure the smoother&apos;s error.</source>
        <translation>Ob eine Behebung beim Fehler des Glätters helfen könnte.</translation>
    </message>
    <message>
        <source>Whether a recovery could cure the route server&apos;s error.</source>
        <translation>Ob eine Behebung beim Fehler des Routenservers helfen könnte.</translation>
    </message>
    <message>
        <source>Whether an error is one of those listed.</source>
        <translation>Ob ein Fehler zu den aufgeführten gehört.</translation>
    </message>
    <message>
        <source>Whether two poses are close together.</source>
        <translation>Ob zwei Posen nahe beieinander liegen.</translation>
    </message>
    <message>
        <source>Whether little of the path is left.</source>
        <translation>Ob vom Pfad nur noch wenig übrig ist.</translation>
    </message>
    <message>
        <source>Whether the robot is close enough to its path.</source>
        <translation>Ob der Roboter nahe genug an seinem Pfad ist.</translation>
    </message>
    <message>
        <source>Runs its children in order until one fails.</source>
        <translation>Führt die Kinder der Reihe nach aus, bis eines scheitert.</translation>
    </message>
    <message>
        <source>Tries its children in order until one succeeds.</source>
        <translation>Versucht die Kinder der Reihe nach, bis eines gelingt.</translation>
    </message>
    <message>
        <source>A sequence that resumes at the child that failed.</source>
        <translation>Eine Sequenz, die beim gescheiterten Kind fortsetzt.</translation>
    </message>
    <message>
        <source>A sequence that lets a tick pass between its children.</source>
        <translation>Eine Sequenz, die zwischen ihren Kindern einen Tick verstreichen lässt.</translation>
    </message>
    <message>
        <source>A fallback that lets a tick pass between its children.</source>
        <translation>Ein Fallback, der zwischen seinen Kindern einen Tick verstreichen lässt.</translation>
    </message>
    <message>
        <source>How many children must succeed; -1 is all.</source>
        <translation>Wie viele Kinder gelingen müssen; -1 heißt alle.</translation>
    </message>
    <message>
        <source>How many failed children make it fail; -1 is all.</source>
        <translation>Bei wie vielen gescheiterten Kindern er scheitert; -1 heißt alle.</translation>
    </message>
    <message>
        <source>Ticks all its children, until enough have succeeded or failed.</source>
        <translation>Tickt alle Kinder, bis genügend gelungen oder gescheitert sind.</translation>
    </message>
    <message>
        <source>Ticks all its children, until every one has ended.</source>
        <translation>Tickt alle Kinder, bis jedes beendet ist.</translation>
    </message>
    <message>
        <source>Runs its second child if the first succeeds, else the third.</source>
        <translation>Führt das zweite Kind aus, wenn das erste gelingt, sonst das dritte.</translation>
    </message>
    <message>
        <source>An IfThenElse that tries its first child on every tick.</source>
        <translation>Ein IfThenElse, das sein erstes Kind in jedem Tick prüft.</translation>
    </message>
    <message>
        <source>A sequence whose last child runs only to clean up after a failure.</source>
        <translation>Eine Sequenz, deren letztes Kind nur zum Aufräumen nach einem Fehlschlag läuft.</translation>
    </message>
    <message>
        <source>Whether it also cleans up when it is halted.</source>
        <translation>Ob auch beim Stoppen aufgeräumt wird.</translation>
    </message>
    <message>
        <source>The value that chooses.</source>
        <translation>Der Wert, der die Wahl bestimmt.</translation>
    </message>
    <message>
        <source>Chooses the child of this number.</source>
        <translation>Wählt das Kind mit dieser Nummer.</translation>
    </message>
    <message>
        <source>Runs the child of the first case that matches, or else its last child.</source>
        <translation>Führt das Kind des ersten passenden Falls aus, sonst das letzte.</translation>
    </message>
    <message>
        <source>Runs its child again each time that it succeeds.</source>
        <translation>Führt das Kind nach jedem Erfolg erneut aus.</translation>
    </message>
    <message>
        <source>How many times in all; -1 is for ever.</source>
        <translation>Wie oft insgesamt; -1 heißt endlos.</translation>
    </message>
    <message>
        <source>Runs its child again each time that it fails.</source>
        <translation>Führt das Kind nach jedem Fehlschlag erneut aus.</translation>
    </message>
    <message>
        <source>How many times at most; -1 is for ever.</source>
        <translation>Wie oft höchstens; -1 heißt endlos.</translation>
    </message>
    <message>
        <source>Runs its child again and again, until it fails.</source>
        <translation>Führt das Kind immer wieder aus, bis es scheitert.</translation>
    </message>
    <message>
        <source>Halts its child and fails if that takes too long.</source>
        <translation>Stoppt das Kind und scheitert, wenn es zu lange braucht.</translation>
    </message>
    <message>
        <source>The limit in milliseconds.</source>
        <translation>Die Zeitgrenze in Millisekunden.</translation>
    </message>
    <message>
        <source>Waits, then runs its child.</source>
        <translation>Wartet und führt dann das Kind aus.</translation>
    </message>
    <message>
        <source>The wait in milliseconds.</source>
        <translation>Die Wartezeit in Millisekunden.</translation>
    </message>
    <message>
        <source>Runs its child only the first time.</source>
        <translation>Führt das Kind nur beim ersten Mal aus.</translation>
    </message>
    <message>
        <source>Whether it is skipped later, or repeats the first result.</source>
        <translation>Ob er später übersprungen wird oder das erste Ergebnis wiederholt.</translation>
    </message>
    <message>
        <source>Runs its child if a script is true.</source>
        <translation>Führt das Kind aus, wenn ein Skript wahr ist.</translation>
    </message>
    <message>
        <source>The condition.</source>
        <translation>Die Bedingung.</translation>
    </message>
    <message>
        <source>FAILURE</source>
        <translation>FAILURE</translation>
    </message>
    <message>
        <source>The result if the condition is false.</source>
        <translation>Das Ergebnis, wenn die Bedingung falsch ist.</translation>
    </message>
    <message>
        <source>Runs its child once for each item of a queue.</source>
        <translation>Führt das Kind für jedes Element einer Warteschlange einmal aus.</translation>
    </message>
    <message>
        <source>The items, as in 1;2;3.</source>
        <translation>Die Elemente, wie in 1;2;3.</translation>
    </message>
    <message>
        <source>SUCCESS</source>
        <translation>SUCCESS</translation>
    </message>
    <message>
        <source>The result when no item is left.</source>
        <translation>Das Ergebnis, wenn kein Element übrig ist.</translation>
    </message>
    <message>
        <source>Receives each item.</source>
        <translation>Erhält jedes Element.</translation>
    </message>
    <message>
        <source>Is skipped unless an entry was written since it last looked.</source>
        <translation>Wird übersprungen, sofern ein Eintrag seit der letzten Prüfung nicht geschrieben wurde.</translation>
    </message>
    <message>
        <source>Waits until an entry is written, then runs its child.</source>
        <translation>Wartet, bis ein Eintrag geschrieben wird, und führt dann das Kind aus.</translation>
    </message>
    <message>
        <source>The blackboard entry to watch.</source>
        <translation>Der zu beobachtende Blackboard-Eintrag.</translation>
    </message>
    <message>
        <source>Runs another tree, on a blackboard of its own.</source>
        <translation>Führt einen anderen Baum mit eigenem Blackboard aus.</translation>
    </message>
    <message>
        <source>Whether it shares entries of the same name.</source>
        <translation>Ob gleichnamige Einträge geteilt werden.</translation>
    </message>
    <message>
        <source>Whether it shares all entries.</source>
        <translation>Ob alle Einträge geteilt werden.</translation>
    </message>
    <message>
        <source>Succeeds at once.</source>
        <translation>Gelingt sofort.</translation>
    </message>
    <message>
        <source>Fails at once.</source>
        <translation>Scheitert sofort.</translation>
    </message>
    <message>
        <source>Runs a script, and succeeds.</source>
        <translation>Führt ein Skript aus und gelingt.</translation>
    </message>
    <message>
        <source>The script.</source>
        <translation>Das Skript.</translation>
    </message>
    <message>
        <source>Succeeds if a script is true.</source>
        <translation>Gelingt, wenn ein Skript wahr ist.</translation>
    </message>
    <message>
        <source>Writes a blackboard entry.</source>
        <translation>Schreibt einen Blackboard-Eintrag.</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>Was geschrieben wird.</translation>
    </message>
    <message>
        <source>The entry to write.</source>
        <translation>Der zu schreibende Eintrag.</translation>
    </message>
    <message>
        <source>Removes a blackboard entry.</source>
        <translation>Entfernt einen Blackboard-Eintrag.</translation>
    </message>
    <message>
        <source>The entry to remove.</source>
        <translation>Der zu entfernende Eintrag.</translation>
    </message>
    <message>
        <source>Waits, then succeeds.</source>
        <translation>Wartet und gelingt dann.</translation>
    </message>
    <message>
        <source>Succeeds if an entry was written since it last looked.</source>
        <translation>Gelingt, wenn ein Eintrag seit der letzten Prüfung geschrieben wurde.</translation>
    </message>
    <message>
        <source>An early spelling of RetryUntilSuccessful.</source>
        <translation>Eine frühere Schreibweise von RetryUntilSuccessful.</translation>
    </message>
    <message>
        <source>Runs another tree, with ports that take {keys} or plain values.</source>
        <translation>Führt einen anderen Baum aus, dessen Ports {keys} oder einfache Werte annehmen.</translation>
    </message>
    <message>
        <source>Runs its child if two values are equal.</source>
        <translation>Führt das Kind aus, wenn zwei Werte gleich sind.</translation>
    </message>
    <message>
        <source>One value.</source>
        <translation>Der eine Wert.</translation>
    </message>
    <message>
        <source>The other value.</source>
        <translation>Der andere Wert.</translation>
    </message>
    <message>
        <source>The result if they differ.</source>
        <translation>Das Ergebnis, wenn sie verschieden sind.</translation>
    </message>
    <message>
        <source>If this is true, the node fails without running.</source>
        <translation>Ist dies wahr, scheitert der Knoten, ohne zu laufen.</translation>
    </message>
    <message>
        <source>If this is true, the node succeeds without running.</source>
        <translation>Ist dies wahr, gelingt der Knoten, ohne zu laufen.</translation>
    </message>
    <message>
        <source>If this is true, the node is skipped.</source>
        <translation>Ist dies wahr, wird der Knoten übersprungen.</translation>
    </message>
    <message>
        <source>When this is false, the node is skipped, or halted if it is running.</source>
        <translation>Ist dies falsch, wird der Knoten übersprungen oder, falls er läuft, gestoppt.</translation>
    </message>
    <message>
        <source>Runs when the node succeeds.</source>
        <translation>Läuft, wenn der Knoten gelingt.</translation>
    </message>
    <message>
        <source>Runs when the node fails.</source>
        <translation>Läuft, wenn der Knoten scheitert.</translation>
    </message>
    <message>
        <source>Runs when the node is halted.</source>
        <translation>Läuft, wenn der Knoten gestoppt wird.</translation>
    </message>
    <message>
        <source>Runs when the node succeeds or fails.</source>
        <translation>Läuft, wenn der Knoten gelingt oder scheitert.</translation>
    </message>
    <message>
        <source>Expected the name of a node or of a tree.</source>
        <translation>Erwartet: der Name eines Knotens oder Baums.</translation>
    </message>
    <message>
        <source>Expected port=value after the name.</source>
        <translation>Erwartet: Port=Wert nach dem Namen.</translation>
    </message>
    <message>
        <source>An input: a value, or the {key} to read.</source>
        <translation>Ein Eingang: ein Wert oder der zu lesende {key}.</translation>
    </message>
    <message>
        <source>An output: the {key} to write.</source>
        <translation>Ein Ausgang: der zu schreibende {key}.</translation>
    </message>
    <message>
        <source>The {key} to read and write.</source>
        <translation>Der zu lesende und zu schreibende {key}.</translation>
    </message>
    <message>
        <source> Default: {}</source>
        <translation> Vorgabe: {}</translation>
    </message>
    <message>
        <source>This file has a syntax error. Mend that in the text first.</source>
        <translation>Diese Datei hat einen Syntaxfehler. Korrigieren Sie ihn zuerst im Text.</translation>
    </message>
    <message>
        <source>this &lt; begins no element; expected a name, or &amp;lt; for the sign</source>
        <translation>dieses &lt; beginnt kein Element; erwartet: ein Name, oder &amp;lt; für das Zeichen</translation>
    </message>
    <message>
        <source>this declaration is malformed; expected &lt;?name ...?&gt;</source>
        <translation>diese Deklaration ist fehlerhaft; erwartet: &lt;?name ...?&gt;</translation>
    </message>
    <message>
        <source>this comment is malformed or never closed; expected &lt;!-- ... --&gt;</source>
        <translation>dieser Kommentar ist fehlerhaft oder wird nie geschlossen; erwartet: &lt;!-- ... --&gt;</translation>
    </message>
    <message>
        <source>this CDATA section is malformed or never closed; expected ]]&gt;</source>
        <translation>dieser CDATA-Abschnitt ist fehlerhaft oder wird nie geschlossen; erwartet: ]]&gt;</translation>
    </message>
    <message>
        <source>this DOCTYPE is malformed</source>
        <translation>dieser DOCTYPE ist fehlerhaft</translation>
    </message>
    <message>
        <source>this tag is malformed; expected an attribute, &gt; or /&gt;</source>
        <translation>dieses Tag ist fehlerhaft; erwartet: ein Attribut, &gt; oder /&gt;</translation>
    </message>
    <message>
        <source>this attribute is malformed; expected name=&quot;value&quot;</source>
        <translation>dieses Attribut ist fehlerhaft; erwartet: name=&quot;Wert&quot;</translation>
    </message>
    <message>
        <source>this end tag is malformed; expected &lt;/name&gt;</source>
        <translation>dieses End-Tag ist fehlerhaft; erwartet: &lt;/name&gt;</translation>
    </message>
    <message>
        <source>this end tag closes nothing</source>
        <translation>dieses End-Tag schließt nichts</translation>
    </message>
    <message>
        <source>this file holds no element; expected &lt;root&gt;</source>
        <translation>diese Datei enthält kein Element; erwartet: &lt;root&gt;</translation>
    </message>
    <message>
        <source>this is not XML</source>
        <translation>dies ist kein XML</translation>
    </message>
    <message>
        <source>XML cannot hold a zero byte</source>
        <translation>XML darf kein Nullbyte enthalten</translation>
    </message>
    <message>
        <source>this element stands outside &lt;root&gt;; expected the end of the file</source>
        <translation>dieses Element steht außerhalb von &lt;root&gt;; erwartet: das Dateiende</translation>
    </message>
    <message>
        <source>the attribute {} is given twice</source>
        <translation>das Attribut {} ist doppelt angegeben</translation>
    </message>
    <message>
        <source>expected &lt;/{0}&gt;, since the &lt;{0}&gt; of line {1} is still open</source>
        <translation>erwartet: &lt;/{0}&gt;, da das &lt;{0}&gt; aus Zeile {1} noch offen ist</translation>
    </message>
    <message>
        <source>no {} is named {}{}</source>
        <translation>kein {} heißt {}{}</translation>
    </message>
    <message>
        <source>; expected one such as {}</source>
        <translation>; erwartet: etwa {}</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>this file has no tree to run</source>
        <translation>diese Datei hat keinen Baum zum Ausführen</translation>
    </message>
    <message>
        <source>this file names no main tree; expected --tree, as in --tree {}</source>
        <translation>diese Datei nennt keinen Hauptbaum; erwartet: --tree, wie in --tree {}</translation>
    </message>
    <message>
        <source>leaf that can be mocked</source>
        <translation>durch Mocks ersetzbares Blatt</translation>
    </message>
    <message>
        <source>{} is mocked twice; expected all its results in one list</source>
        <translation>{} hat zwei Mocks; erwartet: alle Ergebnisse in einer Liste</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Writes a line to the log.</source>
        <translation>Schreibt eine Zeile ins Protokoll.</translation>
    </message>
    <message>
        <source>Puts the entity there: at once, or when the page arrives.</source>
        <translation>Versetzt die Einheit dorthin: sofort, oder wenn die Kachel eintrifft.</translation>
    </message>
    <message>
        <source>Changes how fast the entity moves.</source>
        <translation>Ändert, wie schnell sich die Einheit bewegt.</translation>
    </message>
    <message>
        <source>Removes entities, or the entity itself, at the end of this tick.</source>
        <translation>Entfernt am Ende dieses Ticks Einheiten, oder die Einheit selbst.</translation>
    </message>
    <message>
        <source>Sends a signal to someone, or to all others, at the end of this tick.</source>
        <translation>Sendet am Ende dieses Ticks ein Signal an jemanden oder an alle anderen.</translation>
    </message>
    <message>
        <source>Puts a message into their mailboxes at the end of this tick.</source>
        <translation>Legt am Ende dieses Ticks eine Nachricht in ihre Postfächer.</translation>
    </message>
    <message>
        <source>Adds an item to a store at the end of this tick.</source>
        <translation>Fügt am Ende dieses Ticks einer Ablage ein Element hinzu.</translation>
    </message>
    <message>
        <source>The number in an entry of the blackboard of XML trees; 0 if it has none.</source>
        <translation>Die Zahl in einem Blackboard-Eintrag von XML-Bäumen; 0, wenn er keine hat.</translation>
    </message>
    <message>
        <source>Whether that entry of the blackboard has a value.</source>
        <translation>Ob dieser Blackboard-Eintrag einen Wert hat.</translation>
    </message>
    <message>
        <source>Whether that entry of the blackboard holds this text or number.</source>
        <translation>Ob dieser Blackboard-Eintrag diesen Text oder diese Zahl enthält.</translation>
    </message>
    <message>
        <source>How its XML tree stands: &quot;idle&quot;, &quot;running&quot;, &quot;success&quot;, &quot;failure&quot; or &quot;skipped&quot;.</source>
        <translation>Der Zustand ihres XML-Baums: &quot;idle&quot;, &quot;running&quot;, &quot;success&quot;, &quot;failure&quot; oder &quot;skipped&quot;.</translation>
    </message>
    <message>
        <source>Writes a number or a text to the blackboard of XML trees, as their host would.</source>
        <translation>Schreibt eine Zahl oder einen Text ins Blackboard von XML-Bäumen, wie es ihr Host täte.</translation>
    </message>
    <message>
        <source>LINE</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Where its head points, in degrees clockwise from north.</source>
        <translation>Wohin ihr Kopf zeigt, in Grad im Uhrzeigersinn ab Nord.</translation>
    </message>
    <message>
        <source>IF-UNKNOWN</source>
        <translation>Falls unbekannt</translation>
    </message>
    <message>
        <source>Whether no ground or obstacle hides a position. IF-UNKNOWN while pages are missing.</source>
        <translation>Ob weder Gelände noch Hindernis eine Position verdeckt. IF-UNKNOWN, solange Kacheln fehlen.</translation>
    </message>
    <message>
        <source>RANGE</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>FIELD</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Whether a position is in range, in the field of view round its gaze, and in line of sight.</source>
        <translation>Ob eine Position in Reichweite, im Sichtfeld um die Blickrichtung und in Sichtlinie liegt.</translation>
    </message>
    <message>
        <source>Whether it is on the left of a route, looking along that.</source>
        <translation>Ob sie links einer Route steht, in deren Richtung gesehen.</translation>
    </message>
    <message>
        <source>Whether it moved over a route in the last tick, either way.</source>
        <translation>Ob sie im letzten Tick eine Route überquert hat, gleich in welcher Richtung.</translation>
    </message>
    <message>
        <source>ANGLE</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>N without its sign.</source>
        <translation>N ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The largest whole number that is at most N.</source>
        <translation>Die größte ganze Zahl, die höchstens N ist.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>Der Sinus eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>Der Kosinus eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The angle from the x axis to X Y, in degrees from -180 to 180.</source>
        <translation>Der Winkel von der x-Achse zu X Y, in Grad von -180 bis 180.</translation>
    </message>
    <message>
        <source>to point {} of {}</source>
        <translation>zu Punkt {} von {}</translation>
    </message>
    <message>
        <source>{:.0f} m from {}</source>
        <translation>{:.0f} m von {}</translation>
    </message>
    <message>
        <source>{:.0f} of {:.0f} m</source>
        <translation>{:.0f} von {:.0f} m</translation>
    </message>
    <message>
        <source>Goes straight to a position, or after an entity.</source>
        <translation>Bewegt sich geradewegs zu einer Position oder einer Einheit nach.</translation>
    </message>
    <message>
        <source>ROUTE</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Goes to the route&apos;s first point, or its nearest, and along it to the end.</source>
        <translation>Bewegt sich zum ersten oder nächsten Punkt der Route und auf ihr bis zum Ende.</translation>
    </message>
    <message>
        <source>Goes up and down a route for ever, or round one that ends where it starts.</source>
        <translation>Pendelt endlos auf einer Route, oder umrundet eine, die an ihrem Anfang endet.</translation>
    </message>
    <message>
        <source>DISTANCE</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Stays within a distance of an entity, for as long as that exists.</source>
        <translation>Bleibt in der Nähe einer Einheit, solange diese existiert.</translation>
    </message>
    <message>
        <source>Goes to a random position within range.</source>
        <translation>Bewegt sich zu einer zufälligen Position in Reichweite.</translation>
    </message>
    <message>
        <source>Goes straight away from a position or an entity, until that is so far off.</source>
        <translation>Entfernt sich geradewegs von einer Position oder Einheit, bis diese so weit weg ist.</translation>
    </message>
    <message>
        <source>finding a path</source>
        <translation>sucht einen Weg</translation>
    </message>
    <message>
        <source>to {:.0f} {:.0f}</source>
        <translation>nach {:.0f} {:.0f}</translation>
    </message>
    <message>
        <source>Finds a way round steep ground, water and obstacles, and takes it.</source>
        <translation>Sucht einen Weg um Steilhänge, Wasser und Hindernisse und folgt ihm.</translation>
    </message>
    <message>
        <source>Metres east of the origin.</source>
        <translation>Meter östlich des Ursprungs.</translation>
    </message>
    <message>
        <source>Metres north of the origin.</source>
        <translation>Meter nördlich des Ursprungs.</translation>
    </message>
    <message>
        <source>Metres above height 0.</source>
        <translation>Meter über Höhe 0.</translation>
    </message>
    <message>
        <source>Where it faces, in degrees clockwise from north.</source>
        <translation>Wohin sie ausgerichtet ist, in Grad im Uhrzeigersinn ab Nord.</translation>
    </message>
    <message>
        <source>Degrees by which its nose is up. 0 without a footprint.</source>
        <translation>Um wie viel Grad ihre Front angehoben ist. 0 ohne Standfläche.</translation>
    </message>
    <message>
        <source>Degrees by which its right side is down. 0 without a footprint.</source>
        <translation>Um wie viel Grad ihre rechte Seite gesenkt ist. 0 ohne Standfläche.</translation>
    </message>
    <message>
        <source>Metres a second at which it moves on level ground, when it moves.</source>
        <translation>Meter pro Sekunde, mit denen sie sich in der Ebene bewegt, wenn sie sich bewegt.</translation>
    </message>
    <message>
        <source>Metres that it has moved.</source>
        <translation>Zurückgelegte Meter.</translation>
    </message>
    <message>
        <source>The entity itself.</source>
        <translation>Die Einheit selbst.</translation>
    </message>
    <message>
        <source>Its number within a counted entity, from 1. Else 1.</source>
        <translation>Ihre Nummer in einer Mehrfacheinheit, ab 1. Sonst 1.</translation>
    </message>
    <message>
        <source>LON</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>LAT</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>The position at a longitude and latitude (WGS 84), on a terrain from a file.</source>
        <translation>Die Position bei einer Länge und Breite (WGS 84), auf einem Gelände aus einer Datei.</translation>
    </message>
    <message>
        <source>Metres to a position, on the map.</source>
        <translation>Meter bis zu einer Position, auf der Karte gemessen.</translation>
    </message>
    <message>
        <source>The heading that leads to a position.</source>
        <translation>Der Kurs, der zu einer Position führt.</translation>
    </message>
    <message>
        <source>Whether it is in an area.</source>
        <translation>Ob sie in einem Gebiet ist.</translation>
    </message>
    <message>
        <source>Somewhere in an area.</source>
        <translation>Irgendwo in einem Gebiet.</translation>
    </message>
    <message>
        <source>Where an entity is.</source>
        <translation>Wo eine Einheit ist.</translation>
    </message>
    <message>
        <source>Whether an entity has been created and not destroyed.</source>
        <translation>Ob eine Einheit erzeugt und nicht zerstört wurde.</translation>
    </message>
    <message>
        <source>GROUP-N of a counted entity, or the Nth living member of another group. Else none.</source>
        <translation>GROUP-N einer Mehrfacheinheit, oder das N-te lebende Mitglied einer anderen Gruppe. Sonst none.</translation>
    </message>
    <message>
        <source>The nearest other entity of a side, kind or group, or none.</source>
        <translation>Die nächste andere Einheit einer Seite, Art oder Gruppe, oder none.</translation>
    </message>
    <message>
        <source>Metres to the nearest other such entity, or 1e9 if there is none.</source>
        <translation>Meter bis zur nächsten anderen solchen Einheit, oder 1e9, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>How many other such entities are within range.</source>
        <translation>Wie viele andere solche Einheiten in Reichweite sind.</translation>
    </message>
    <message>
        <source>Whether such a message is waiting to be read.</source>
        <translation>Ob eine solche Nachricht ungelesen bereitliegt.</translation>
    </message>
    <message>
        <source>How many items a store holds.</source>
        <translation>Wie viele Elemente eine Ablage enthält.</translation>
    </message>
    <message>
        <source>The number of this tick.</source>
        <translation>Die Nummer dieses Ticks.</translation>
    </message>
    <message>
        <source>Seconds since the start.</source>
        <translation>Sekunden seit dem Start.</translation>
    </message>
    <message>
        <source>A number from 0 up to, but not including, 1. Each entity has its own stream.</source>
        <translation>Eine Zahl von 0 bis ausschließlich 1. Jede Einheit hat ihre eigene Folge.</translation>
    </message>
    <message>
        <source>{:.0f} degrees to go</source>
        <translation>noch {:.0f} Grad</translation>
    </message>
    <message>
        <source>looks {:.0f} degrees left</source>
        <translation>blickt {:.0f} Grad nach links</translation>
    </message>
    <message>
        <source>looks {:.0f} degrees right</source>
        <translation>blickt {:.0f} Grad nach rechts</translation>
    </message>
    <message>
        <source>DEGREES-A-SECOND</source>
        <translation>Grad pro Sekunde</translation>
    </message>
    <message>
        <source>HEADING</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Turns on the spot to a heading, the shorter way round.</source>
        <translation>Dreht auf der Stelle auf einen Kurs, auf dem kürzeren Weg.</translation>
    </message>
    <message>
        <source>Turns the head to an angle from the heading. Right is positive.</source>
        <translation>Dreht den Kopf in einen Winkel zum Kurs. Rechts ist positiv.</translation>
    </message>
    <message>
        <source>ARC</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Sweeps the head once over an arc: left, right, and back to the front.</source>
        <translation>Schwenkt den Kopf einmal über einen Bogen: links, rechts und zurück nach vorn.</translation>
    </message>
    <message>
        <source>{:.6g} of {:.6g} s</source>
        <translation>{:.6g} von {:.6g} s</translation>
    </message>
    <message>
        <source>stand-in, {}{}</source>
        <translation>Platzhalter, {}{}</translation>
    </message>
    <message>
        <source>, then fails</source>
        <translation>, scheitert dann</translation>
    </message>
    <message>
        <source>{:.6g} ms</source>
        <translation>{:.6g} ms</translation>
    </message>
    <message>
        <source>{:.6g} ms, {} of {} turns</source>
        <translation>{:.6g} ms, {} von {} Runden</translation>
    </message>
    <message>
        <source>Lets time pass: at least one tick.</source>
        <translation>Lässt Zeit verstreichen: mindestens einen Tick.</translation>
    </message>
    <message>
        <source>TURNS</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Stands for computation: it costs its engine MS on each of its turns.</source>
        <translation>Steht für Rechenarbeit: Jede Runde kostet die Engine MS.</translation>
    </message>
    <message>
        <source>in the host</source>
        <translation>im Host</translation>
    </message>
    <message>
        <source>in the host, {:.0f}%</source>
        <translation>im Host, {:.0f} %</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>den Host</translation>
    </message>
    <message>
        <source>{} cannot name a primitive; expected a bare word, such as fuel-left</source>
        <translation>{} taugt nicht als Name eines Primitivs; erwartet: ein bloßes Wort wie fuel-left</translation>
    </message>
    <message>
        <source>{} is already built in; expected another name</source>
        <translation>{} ist bereits eingebaut; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>{} is already registered by {}; expected another name</source>
        <translation>{} ist bereits durch {} registriert; erwartet: ein anderer Name</translation>
    </message>
    <message>
        <source>{} is past the limit of {} parameters</source>
        <translation>{} überschreitet die Grenze von {} Parametern</translation>
    </message>
    <message>
        <source>{} has the parameter {}; expected a bare word, such as METRES, and a kind</source>
        <translation>{} hat den Parameter {}; erwartet: ein bloßes Wort wie METRES und eine Art</translation>
    </message>
    <message>
        <source>{} has no function</source>
        <translation>{} hat keine Funktion</translation>
    </message>
    <message>
        <source>the task {} is declared pure, but its state could not be rewound; expected Registry::pureTask()</source>
        <translation>die Aufgabe {} ist als rein deklariert, aber ihr Zustand ließe sich nicht zurückspulen; erwartet: Registry::pureTask()</translation>
    </message>
    <message>
        <source>the terrain is already supplied by {}; expected only one</source>
        <translation>das Gelände wird bereits durch {} geliefert; erwartet: nur eines</translation>
    </message>
    <message>
        <source>the spacing of the terrain is past the limit; expected 0.001 to 1000000 metres</source>
        <translation>der Rasterabstand des Geländes liegt außerhalb der Grenzen; erwartet: 0.001 bis 1000000 Meter</translation>
    </message>
    <message>
        <source>{}; expected a shared library</source>
        <translation>{}; erwartet: eine dynamische Bibliothek</translation>
    </message>
    <message>
        <source>this library is no plugin; expected one that uses SANDTABLE_PLUGIN</source>
        <translation>diese Bibliothek ist kein Plugin; erwartet: eine, die SANDTABLE_PLUGIN verwendet</translation>
    </message>
    <message>
        <source>it was built for {}; expected {}, so build it again against this version of Sandtable</source>
        <translation>es wurde für {} gebaut; erwartet: {}; bauen Sie es gegen diese Version von Sandtable neu</translation>
    </message>
    <message>
        <source>it threw while it registered: {}</source>
        <translation>es hat beim Registrieren eine Ausnahme ausgelöst: {}</translation>
    </message>
    <message>
        <source>it is a folder or a device; expected a shared library</source>
        <translation>es ist ein Ordner oder ein Gerät; erwartet: eine dynamische Bibliothek</translation>
    </message>
    <message>
        <source>it has changed since it was loaded; start Sandtable again to use the new one</source>
        <translation>es wurde seit dem Laden geändert; starten Sie Sandtable neu, um das neue zu verwenden</translation>
    </message>
    <message>
        <source>dropped by the trigger at {}:{}</source>
        <translation>vom Trigger bei {}:{} verworfen</translation>
    </message>
    <message>
        <source>the root of the tree failed</source>
        <translation>die Wurzel des Baums ist gescheitert</translation>
    </message>
    <message>
        <source>its entity is missing</source>
        <translation>die Einheit dazu fehlt</translation>
    </message>
    <message>
        <source>its entity was destroyed, or stopped by an error</source>
        <translation>die Einheit dazu wurde zerstört oder durch einen Fehler gestoppt</translation>
    </message>
    <message>
        <source>the position is off the edge of the terrain</source>
        <translation>die Position liegt jenseits des Geländerands</translation>
    </message>
    <message>
        <source>the terrain has no data there</source>
        <translation>das Gelände hat dort keine Daten</translation>
    </message>
    <message>
        <source>the ground is too steep</source>
        <translation>das Gelände ist zu steil</translation>
    </message>
    <message>
        <source>there is no way to get there</source>
        <translation>dorthin führt kein Weg</translation>
    </message>
    <message>
        <source>the goal is inside an obstacle</source>
        <translation>das Ziel liegt in einem Hindernis</translation>
    </message>
    <message>
        <source>the goal is under water</source>
        <translation>das Ziel liegt unter Wasser</translation>
    </message>
    <message>
        <source>the search reached its limit of {} steps; expected a nearer goal</source>
        <translation>die Suche hat ihre Grenze von {} Schritten erreicht; erwartet: ein näheres Ziel</translation>
    </message>
    <message>
        <source>it was aborted</source>
        <translation>sie wurde abgebrochen</translation>
    </message>
    <message>
        <source>that is the result of its stand-in</source>
        <translation>das ist das Ergebnis ihres Platzhalters</translation>
    </message>
    <message>
        <source>the host said so</source>
        <translation>der Host hat es so gemeldet</translation>
    </message>
    <message>
        <source>this plan reached the limit of {} statements in one tick, and pauses until the next; expected a task, such as (wait 0), in its loop</source>
        <translation>dieser Plan hat die Grenze von {} Anweisungen pro Tick erreicht und pausiert bis zum nächsten; erwartet: eine Aufgabe wie (wait 0) in seiner Schleife</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Pages arrive</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Creations</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Set-locations</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Handeln</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Wirkungen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>A fast aircraft outruns the preloader, and holds at the edge of a page until that has arrived.</source>
        <translation>Ein Flugzeug ist schneller als das Nachladen und wartet am Rand einer Kachel, bis sie da ist.</translation>
    </message>
    <message>
        <source>A bridge takes one vehicle at a time. Those who come ask for its lock, and cross in order of arrival.</source>
        <translation>Eine Brücke trägt nur ein Fahrzeug. Wer kommt, fordert ihre Sperre an und fährt der Reihe nach hinüber.</translation>
    </message>
    <message>
        <source>Trucks drive a supply route, and a trigger sends each to the depot when its fuel runs low.</source>
        <translation>Lkw fahren eine Nachschubroute; wird der Treibstoff knapp, schickt ein Trigger sie zum Depot.</translation>
    </message>
    <message>
        <source>A crowd plans its trips on an engine with a budget. There is too much to do, so tasks are put off.</source>
        <translation>Eine Menge plant ihre Wege in einer Engine mit Budget. Es ist zu viel, also werden Aufgaben verschoben.</translation>
    </message>
    <message>
        <source>A guard&apos;s legs patrol under one behaviour while its head scans under another, and it chases whom it sees.</source>
        <translation>Ein Verhalten lässt eine Wache patrouillieren, ein zweites ihren Kopf spähen. Wen sie sieht, verfolgt sie.</translation>
    </message>
    <message>
        <source>A platoon withdraws by phase lines: each time the enemy crosses one, a section is ordered back to the next ridge.</source>
        <translation>Ein Zug weicht aus: Überschreitet der Feind eine Linie, wird eine Gruppe zum nächsten Kamm befohlen.</translation>
    </message>
    <message>
        <source>Predators and prey, 100,000 of them: herds gather at the grass, and packs of wolves tear holes in them.</source>
        <translation>100.000 Räuber und Beutetiere: Herden sammeln sich am Gras, und Wolfsrudel reißen Lücken hinein.</translation>
    </message>
    <message>
        <source>A graph coordinates a raid: each step starts when those before it have ended, on whoever is to do it.</source>
        <translation>Ein Graph koordiniert einen Handstreich: Jeder Schritt beginnt, wenn seine Vorgänger beendet sind.</translation>
    </message>
    <message>
        <source>Search and rescue: drones look for hikers by line of sight, and teams find a way up the mountain to them.</source>
        <translation>Bergrettung: Drohnen suchen Wanderer per Sichtlinie, und Teams finden einen Weg zu ihnen hinauf.</translation>
    </message>
    <message>
        <source>Twenty robots take jobs from one store and queue at another for three chargers, finding their way between the racks.</source>
        <translation>Zwanzig Roboter holen Aufträge, stehen an drei Ladestationen an und finden ihren Weg durch die Regale.</translation>
    </message>
    <message>
        <source>Rabbits graze and foxes hunt. Each follows a Shady tree, and on every tick does what is most urgent.</source>
        <translation>Kaninchen grasen, Füchse jagen. Jedes Tier folgt einem Shady-Baum und tut stets das Dringendste.</translation>
    </message>
    <message>
        <source>two columns would be named {}; expected another name at {}</source>
        <translation>zwei Spalten hießen {}; erwartet: ein anderer Name bei {}</translation>
    </message>
    <message>
        <source>{} is varied twice; expected one list of values</source>
        <translation>{} wird doppelt variiert; erwartet: eine einzige Werteliste</translation>
    </message>
    <message>
        <source>{} is given {} twice; expected each value once</source>
        <translation>{} erhält {} doppelt; erwartet: jeder Wert nur einmal</translation>
    </message>
    <message>
        <source>this is past the limit of {} runs</source>
        <translation>dies überschreitet die Grenze von {} Läufen</translation>
    </message>
    <message>
        <source>{:.1f} s left</source>
        <translation>noch {:.1f} s</translation>
    </message>
    <message>
        <source>{} {} of {}</source>
        <translation>{} {} von {}</translation>
    </message>
    <message>
        <source>attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>Behebung</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 läuft.</translation>
    </message>
    <message>
        <source>%1 is running again, since it failed.</source>
        <translation>%1 läuft erneut, da es gescheitert ist.</translation>
    </message>
    <message>
        <source>%1 is running because %2 failed.</source>
        <translation>%1 läuft, weil %2 gescheitert ist.</translation>
    </message>
    <message>
        <source>%1 succeeded on tick %2.</source>
        <translation>%1 ist in Tick %2 gelungen.</translation>
    </message>
    <message>
        <source>%1 failed on tick %2.</source>
        <translation>%1 ist in Tick %2 gescheitert.</translation>
    </message>
    <message>
        <source>%1 was skipped on tick %2.</source>
        <translation>%1 wurde in Tick %2 übersprungen.</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 läuft nicht.</translation>
    </message>
    <message>
        <source>%1 was halted on tick %2.</source>
        <translation>%1 wurde in Tick %2 gestoppt.</translation>
    </message>
    <message>
        <source>%1 took over.</source>
        <translation>%1 hat übernommen.</translation>
    </message>
    <message>
        <source>%1 ended long before.</source>
        <translation>%1 endete lange vorher.</translation>
    </message>
    <message>
        <source>So %1 runs its recovery, %2 of %3.</source>
        <translation>Daher führt %1 seine Behebung aus, %2 von %3.</translation>
    </message>
    <message>
        <source>%1 has recovered, and this is its retry %2 of %3.</source>
        <translation>%1 hat die Behebung abgeschlossen; dies ist Wiederholung %2 von %3.</translation>
    </message>
    <message>
        <source>This is the first try of %1.</source>
        <translation>Dies ist der erste Versuch von %1.</translation>
    </message>
    <message>
        <source>This is attempt %2 of %1, which has no limit.</source>
        <translation>Dies ist Versuch %2 von %1, ohne Obergrenze.</translation>
    </message>
    <message>
        <source>This is attempt %2 of %3 by %1.</source>
        <translation>Dies ist für %1 Versuch %2 von %3.</translation>
    </message>
    <message>
        <source>This is round %2 of %1, which has no limit.</source>
        <translation>Dies ist Runde %2 von %1, ohne Obergrenze.</translation>
    </message>
    <message>
        <source>This is round %2 of %3 in %1.</source>
        <translation>Dies ist Runde %2 von %3 in %1.</translation>
    </message>
    <message>
        <source>%1 tries %2 first.</source>
        <translation>%1 versucht zuerst %2.</translation>
    </message>
    <message>
        <source>So %1 falls back on %2.</source>
        <translation>Daher weicht %1 auf %2 aus.</translation>
    </message>
    <message>
        <source>%1 takes its children in turn, and has come to %2 of %3.</source>
        <translation>%1 nimmt seine Kinder reihum und ist bei %2 von %3.</translation>
    </message>
    <message>
        <source>%1 waits for its condition.</source>
        <translation>%1 wartet auf seine Bedingung.</translation>
    </message>
    <message>
        <source>So %1 chooses %2.</source>
        <translation>Daher wählt %1 %2.</translation>
    </message>
    <message>
        <source>%1 takes its default, since no case matches %2.</source>
        <translation>%1 nimmt seine Vorgabe, da kein Fall zu %2 passt.</translation>
    </message>
    <message>
        <source>%1 takes case %3, which matches %2.</source>
        <translation>%1 nimmt Fall %3, der zu %2 passt.</translation>
    </message>
    <message>
        <source>So %1 runs its catch.</source>
        <translation>Daher führt %1 seinen Catch-Zweig aus.</translation>
    </message>
    <message>
        <source>%1 begins with %2.</source>
        <translation>%1 beginnt mit %2.</translation>
    </message>
    <message>
        <source>%1 has come to %2, and keeps ticking the children before it.</source>
        <translation>%1 ist bei %2 angekommen und tickt die Kinder davor weiter.</translation>
    </message>
    <message>
        <source>So %1 goes on to %2.</source>
        <translation>Daher geht %1 zu %2 weiter.</translation>
    </message>
    <message>
        <source>%1 runs its children side by side.</source>
        <translation>%1 führt seine Kinder nebeneinander aus.</translation>
    </message>
    <message>
        <source>%1 allows it until tick %2.</source>
        <translation>%1 erlaubt es bis Tick %2.</translation>
    </message>
    <message>
        <source>%1 ticks its child again on tick %2.</source>
        <translation>%1 tickt sein Kind wieder in Tick %2.</translation>
    </message>
    <message>
        <source>%1 waits until tick %2.</source>
        <translation>%1 wartet bis Tick %2.</translation>
    </message>
    <message>
        <source>%1 waits for its entry to be written.</source>
        <translation>%1 wartet, bis sein Eintrag geschrieben wird.</translation>
    </message>
    <message>
        <source>%1 makes attempt %2 on the next tick.</source>
        <translation>%1 unternimmt im nächsten Tick Versuch %2.</translation>
    </message>
    <message>
        <source>%1 goes on with the next tick.</source>
        <translation>%1 macht im nächsten Tick weiter.</translation>
    </message>
    <message>
        <source>%1 let it start.</source>
        <translation>%1 hat den Start erlaubt.</translation>
    </message>
    <message>
        <source>%1 let it start, with %2.</source>
        <translation>%1 hat den Start erlaubt, mit %2.</translation>
    </message>
    <message>
        <source>Its %1 was true.</source>
        <translation>Sein %1 war wahr.</translation>
    </message>
    <message>
        <source>Its %1 was false.</source>
        <translation>Sein %1 war falsch.</translation>
    </message>
    <message>
        <source>Its %1 was true, with %2.</source>
        <translation>Sein %1 war wahr, mit %2.</translation>
    </message>
    <message>
        <source>Its %1 was false, with %2.</source>
        <translation>Sein %1 war falsch, mit %2.</translation>
    </message>
    <message>
        <source>Its time ran out.</source>
        <translation>Seine Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>It runs its child only once.</source>
        <translation>Er führt sein Kind nur einmal aus.</translation>
    </message>
    <message>
        <source>Its entry has not been written since it last looked.</source>
        <translation>Sein Eintrag wurde seit der letzten Prüfung nicht geschrieben.</translation>
    </message>
    <message>
        <source>Its queue is empty.</source>
        <translation>Seine Warteschlange ist leer.</translation>
    </message>
    <message>
        <source>Its two values differ.</source>
        <translation>Seine beiden Werte sind verschieden.</translation>
    </message>
    <message>
        <source>%1 had no attempt left of its %2.</source>
        <translation>%1 hatte alle Versuche (%2) verbraucht.</translation>
    </message>
    <message>
        <source>%1 had no retry left of its %2.</source>
        <translation>%1 hatte alle Wiederholungen (%2) verbraucht.</translation>
    </message>
    <message>
        <source>So %1 could not recover.</source>
        <translation>Daher konnte %1 den Fehlschlag nicht beheben.</translation>
    </message>
    <message>
        <source>%1 had no child left to try.</source>
        <translation>%1 hatte kein Kind mehr zum Versuchen.</translation>
    </message>
    <message>
        <source>%1 turned that into failure.</source>
        <translation>%1 hat daraus einen Fehlschlag gemacht.</translation>
    </message>
    <message>
        <source>%1 turned that into success.</source>
        <translation>%1 hat daraus einen Erfolg gemacht.</translation>
    </message>
    <message>
        <source>It has the default mock, which succeeds at once.</source>
        <translation>Er hat den Standard-Mock, der sofort gelingt.</translation>
    </message>
    <message>
        <source>It is mocked by %1.</source>
        <translation>Sein Mock ist %1.</translation>
    </message>
    <message>
        <source>Its mock gives these in turn: %1.</source>
        <translation>Sein Mock liefert der Reihe nach: %1.</translation>
    </message>
    <message>
        <source>Its mock gives %1.</source>
        <translation>Sein Mock liefert %1.</translation>
    </message>
    <message>
        <source>Its mock gives %1 after %2 s.</source>
        <translation>Sein Mock liefert %1 nach %2 s.</translation>
    </message>
    <message>
        <source>%1 has had its turn in %2.</source>
        <translation>%1 war in %2 schon an der Reihe.</translation>
    </message>
    <message>
        <source>%1 ended without coming to it.</source>
        <translation>%1 endete, ohne ihn zu erreichen.</translation>
    </message>
    <message>
        <source>%1 comes to it only if %2 fails, and that is running.</source>
        <translation>%1 erreicht ihn nur, wenn %2 scheitert, und das läuft noch.</translation>
    </message>
    <message>
        <source>%1 comes to it only after %2 succeeds, and that is running.</source>
        <translation>%1 erreicht ihn erst, wenn %2 gelungen ist, und das läuft noch.</translation>
    </message>
    <message>
        <source>For XML: a leaf gives these in a cycle: running, success, failure or skipped</source>
        <translation>Für XML: Ein Blatt liefert zyklisch diese Ergebnisse: running, success, failure oder skipped</translation>
    </message>
    <message>
        <source>For XML: a constant that its scripts use</source>
        <translation>Für XML: eine Konstante, die die Skripte verwenden</translation>
    </message>
    <message>
        <source>For XML: the first value of a blackboard entry</source>
        <translation>Für XML: der Anfangswert eines Blackboard-Eintrags</translation>
    </message>
    <message>
        <source>For XML: run a node that is not supported as a known one</source>
        <translation>Für XML: einen nicht unterstützten Knoten wie einen bekannten ausführen</translation>
    </message>
    <message>
        <source>For XML: run this tree, and not the main one</source>
        <translation>Für XML: diesen Baum statt des Hauptbaums ausführen</translation>
    </message>
    <message>
        <source>A Nav2 tree in BehaviorTree.CPP&apos;s XML, on mocks. Flip FollowPath in the Mocks panel, and watch it recover.</source>
        <translation>Ein Nav2-Baum in XML, mit Mocks. Kehren Sie FollowPath unter „Mocks“ um, und sehen Sie die Behebung.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ruht</translation>
    </message>
    <message>
        <source>immediate</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>it needs a pool that this run lacks; add (pool {} (threads {}) (capacity {})) to the scenario, and run it again</source>
        <translation>dazu fehlt diesem Lauf ein Pool; ergänzen Sie (pool {} (threads {}) (capacity {})) im Szenario und starten Sie neu</translation>
    </message>
    <message>
        <source>connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Konvoi</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Navigate</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Platoon</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Predators</source>
        <translation>Raubtiere</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Handstreich</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Rettung</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lagerhalle</translation>
    </message>
    <message>
        <source>Warren</source>
        <translation>Bau</translation>
    </message>
    <message>
        <source>the heights in {} are not those that were recorded, first in page {} {}; expected the file as it was</source>
        <translation>die Höhen in {} sind nicht die aufgezeichneten, zuerst in Kachel {} {}; erwartet: die Datei, wie sie war</translation>
    </message>
    <message>
        <source>Registered by {}.</source>
        <translation>Angemeldet von: {}.</translation>
    </message>
    <message>
        <source>GDAL, which reads elevation files, could not be loaded: {}</source>
        <translation>GDAL, das Höhendateien liest, ließ sich nicht laden: {}</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>eine Zahl, die nicht negativ ist</translation>
    </message>
    <message>
        <source>a port</source>
        <translation>ein Port</translation>
    </message>
    <message>
        <source>a smaller number</source>
        <translation>eine kleinere Zahl</translation>
    </message>
    <message>
        <source>a text on one side</source>
        <translation>ein Text auf einer Seite</translation>
    </message>
    <message>
        <source>a whole number that is not negative</source>
        <translation>eine ganze Zahl, die nicht negativ ist</translation>
    </message>
    <message>
        <source>an entry cannot hold this; expected a number or a text</source>
        <translation>ein Eintrag kann das nicht aufnehmen; erwartet: eine Zahl oder ein Text</translation>
    </message>
    <message>
        <source>cleanups have run past their limit of {} statements in a tick</source>
        <translation>das Aufräumen hat seine Grenze von {} Anweisungen je Tick überschritten</translation>
    </message>
    <message>
        <source>cleanups run inside cleanups past the limit of {} frames</source>
        <translation>Aufräumen im Aufräumen überschreitet die Grenze von {} Ebenen</translation>
    </message>
    <message>
        <source>deadlock: {}</source>
        <translation>Verklemmung: {}</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>it does not say how large its cells are; expected a georeferenced file</source>
        <translation>sie gibt die Größe ihrer Zellen nicht an; erwartet: eine georeferenzierte Datei</translation>
    </message>
    <message>
        <source>it has no coordinate system, and its cells of {:.6g} look like degrees; expected (crs &quot;EPSG:4326&quot;) if they are, or (crs &quot;local&quot;) if they are metres</source>
        <translation>sie hat kein Koordinatensystem, und ihre Zellen von {:.6g} sehen nach Grad aus; erwartet: (crs &quot;EPSG:4326&quot;), wenn es Grad sind, oder (crs &quot;local&quot;), wenn es Meter sind</translation>
    </message>
    <message>
        <source>it is a folder or a device; expected an elevation file</source>
        <translation>das ist ein Ordner oder ein Gerät; erwartet: eine Höhendatei</translation>
    </message>
    <message>
        <source>it is a picture, with colours in place of heights; expected an elevation file</source>
        <translation>sie ist ein Bild, mit Farben statt Höhen; erwartet: eine Höhendatei</translation>
    </message>
    <message>
        <source>it is in degrees and comes too near a pole; expected a smaller or a projected file</source>
        <translation>sie ist in Grad angegeben und kommt einem Pol zu nahe; erwartet: eine kleinere oder eine projizierte Datei</translation>
    </message>
    <message>
        <source>it is in degrees, on {}; expected no crs, or a geographic one</source>
        <translation>sie ist in Grad angegeben, auf {}; erwartet: kein crs oder ein geografisches</translation>
    </message>
    <message>
        <source>it is not an elevation file, or is truncated; expected GeoTIFF, DTED, SRTM, USGS DEM, an ASCII grid or a VRT mosaic</source>
        <translation>sie ist keine Höhendatei oder abgeschnitten; erwartet: GeoTIFF, DTED, SRTM, USGS DEM, ein ASCII-Raster oder ein VRT-Mosaik</translation>
    </message>
    <message>
        <source>it is too large to lay flat; expected at most {} km across</source>
        <translation>sie ist zu groß, um sie flach auszulegen; erwartet: höchstens {} km Durchmesser</translation>
    </message>
    <message>
        <source>it is too long</source>
        <translation>sie ist zu lang</translation>
    </message>
    <message>
        <source>it is truncated</source>
        <translation>sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is truncated or damaged ({})</source>
        <translation>sie ist abgeschnitten oder beschädigt ({})</translation>
    </message>
    <message>
        <source>it is truncated or misnamed; expected a whole SRTM tile, with a name such as N44W072.hgt</source>
        <translation>sie ist abgeschnitten oder falsch benannt; erwartet: eine ganze SRTM-Kachel mit einem Namen wie N44W072.hgt</translation>
    </message>
    <message>
        <source>its cells are less than a millimetre wide; expected larger ones</source>
        <translation>ihre Zellen sind schmaler als ein Millimeter; erwartet: größere</translation>
    </message>
    <message>
        <source>its cells of {:.6g} can only be degrees; expected (crs &quot;EPSG:4326&quot;)</source>
        <translation>ihre Zellen von {:.6g} können nur Grad sein; erwartet: (crs &quot;EPSG:4326&quot;)</translation>
    </message>
    <message>
        <source>its coordinates mean nothing in {}; expected another coordinate system</source>
        <translation>ihre Koordinaten ergeben in {} keinen Sinn; erwartet: ein anderes Koordinatensystem</translation>
    </message>
    <message>
        <source>its corner, {} {}, is no longitude and latitude; expected a projected coordinate system</source>
        <translation>ihre Ecke, {} {}, ist keine Länge und Breite; erwartet: ein projiziertes Koordinatensystem</translation>
    </message>
    <message>
        <source>its data ends too soon</source>
        <translation>ihre Daten enden zu früh</translation>
    </message>
    <message>
        <source>its heights are in &quot;{}&quot;, which is no known unit; expected (height-unit metres) or (height-unit feet)</source>
        <translation>ihre Höhen sind in &quot;{}&quot; angegeben, einer unbekannten Maßeinheit; erwartet: (height-unit metres) oder (height-unit feet)</translation>
    </message>
    <message>
        <source>its value number {} is &quot;{:.20}&quot;; expected a height, or the NODATA_value</source>
        <translation>ihr Wert Nummer {} ist &quot;{:.20}&quot;; erwartet: eine Höhe oder der NODATA_value</translation>
    </message>
    <message>
        <source>numbers, as in 1.5;2;3</source>
        <translation>Zahlen, wie in 1.5;2;3</translation>
    </message>
    <message>
        <source>only an entity itself can look into its mailbox</source>
        <translation>nur die Einheit selbst kann in ihr Postfach sehen</translation>
    </message>
    <message>
        <source>page {} {} of the terrain cannot be read ({}); expected a whole, undamaged file</source>
        <translation>Kachel {} {} des Geländes ist nicht lesbar ({}); erwartet: eine vollständige, unbeschädigte Datei</translation>
    </message>
    <message>
        <source>something that is no std::exception</source>
        <translation>etwas, das keine std::exception ist</translation>
    </message>
    <message>
        <source>the entity has not asked the host&apos;s {} this on this tick</source>
        <translation>die Einheit hat {} des Hosts in diesem Tick nicht danach gefragt</translation>
    </message>
    <message>
        <source>the entity has not asked the host&apos;s {} this yet</source>
        <translation>die Einheit hat {} des Hosts noch nicht danach gefragt</translation>
    </message>
    <message>
        <source>the execution stack is past its limit of {} frames; expected a loop in place of a plan that calls itself</source>
        <translation>der Stapel überschreitet seine Grenze von {} Ebenen; erwartet: eine Schleife statt eines Plans, der sich selbst aufruft</translation>
    </message>
    <message>
        <source>the file covers so much of the globe that distances near its edge are more than 0.5% too long</source>
        <translation>die Datei deckt so viel der Erde ab, dass Entfernungen am Rand um mehr als 0,5 % zu lang sind</translation>
    </message>
    <message>
        <source>the file has changed since the run began</source>
        <translation>die Datei hat sich seit dem Beginn des Laufs geändert</translation>
    </message>
    <message>
        <source>the host&apos;s answer for {} on this tick was not recorded</source>
        <translation>die Antwort des Hosts für {} in diesem Tick wurde nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>the host&apos;s {} gave a number that is not finite</source>
        <translation>{} des Hosts lieferte eine Zahl, die nicht endlich ist</translation>
    </message>
    <message>
        <source>the host&apos;s {} threw: {}</source>
        <translation>{} des Hosts warf: {}</translation>
    </message>
    <message>
        <source>the recording has ended, and nothing here answers for {}; expected its plugin to be loaded</source>
        <translation>die Aufzeichnung ist zu Ende, und nichts antwortet hier für {}; erwartet: das zugehörige Plugin</translation>
    </message>
    <message>
        <source>the result is not a finite number</source>
        <translation>das Ergebnis ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the square root of a negative number is not a finite number</source>
        <translation>die Quadratwurzel einer negativen Zahl ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the terrain has no data at {} {}; expected a start that has a height</source>
        <translation>das Gelände hat bei {} {} keine Daten; erwartet: ein Startpunkt, der eine Höhe hat</translation>
    </message>
    <message>
        <source>the terrain has no data here, so there is no altitude</source>
        <translation>das Gelände hat hier keine Daten, also gibt es keine Höhe</translation>
    </message>
    <message>
        <source>the terrain&apos;s file could not be opened</source>
        <translation>die Datei des Geländes ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>the world is at the limit of {} unread messages in all</source>
        <translation>die Welt hat die Grenze von insgesamt {} ungelesenen Nachrichten erreicht</translation>
    </message>
    <message>
        <source>this belongs to no entity; expected a value that is the same for all</source>
        <translation>das gehört zu keiner Einheit; erwartet: ein Wert, der für alle gleich ist</translation>
    </message>
    <message>
        <source>this entity has not been created yet; expected one that is declared earlier</source>
        <translation>diese Einheit ist noch nicht erzeugt; erwartet: eine, die früher deklariert ist</translation>
    </message>
    <message>
        <source>this entity is none; expected one that exists, so test it with (exists ...) first</source>
        <translation>diese Einheit ist none; erwartet: eine, die existiert; prüfen Sie das zuerst mit (exists ...)</translation>
    </message>
    <message>
        <source>this is negative; expected at least 0</source>
        <translation>das ist negativ; erwartet: mindestens 0</translation>
    </message>
    <message>
        <source>this is no known coordinate system; expected one such as &quot;EPSG:4326&quot;, or &quot;local&quot;</source>
        <translation>das ist kein bekanntes Koordinatensystem; erwartet: eines wie &quot;EPSG:4326&quot;, oder &quot;local&quot;</translation>
    </message>
    <message>
        <source>this is past the limit of {} creations in one run</source>
        <translation>das überschreitet die Grenze von {} Erzeugungen je Lauf</translation>
    </message>
    <message>
        <source>this is past the limit of {} deliveries to groups in one tick</source>
        <translation>das überschreitet die Grenze von {} Zustellungen an Gruppen je Tick</translation>
    </message>
    <message>
        <source>this is past the limit of {} effects in one tick, such as messages, orders and creations</source>
        <translation>das überschreitet die Grenze von {} Wirkungen je Tick, etwa Nachrichten, Befehle und Erzeugungen</translation>
    </message>
    <message>
        <source>this is past the limit of {} entities</source>
        <translation>das überschreitet die Grenze von {} Einheiten</translation>
    </message>
    <message>
        <source>this is past the limit of {} pending triggers</source>
        <translation>das überschreitet die Grenze von {} wartenden Triggern</translation>
    </message>
    <message>
        <source>this item is past the limit of {} bytes</source>
        <translation>dieses Element überschreitet die Grenze von {} Bytes</translation>
    </message>
    <message>
        <source>this makes a text past the limit of {} bytes</source>
        <translation>das ergibt einen Text über der Grenze von {} Bytes</translation>
    </message>
    <message>
        <source>this overrides the file&apos;s own coordinate system, {}</source>
        <translation>das ersetzt das eigene Koordinatensystem der Datei, {}</translation>
    </message>
    <message>
        <source>this overrides the file&apos;s own unit of height, {}</source>
        <translation>das ersetzt die eigene Höheneinheit der Datei, {}</translation>
    </message>
    <message>
        <source>this rate would never turn; expected more than 0</source>
        <translation>mit dieser Rate dreht sich nichts; erwartet: mehr als 0</translation>
    </message>
    <message>
        <source>this speed is negative; expected at least 0</source>
        <translation>diese Geschwindigkeit ist negativ; erwartet: mindestens 0</translation>
    </message>
    <message>
        <source>this store is at the limit of {} items</source>
        <translation>diese Ablage hat die Grenze von {} Elementen erreicht</translation>
    </message>
    <message>
        <source>this task</source>
        <translation>diese Aufgabe</translation>
    </message>
    <message>
        <source>this tick is past the limit of {} tries and recoveries; expected a child that takes time, or fewer retries</source>
        <translation>dieser Tick überschreitet die Grenze von {} Versuchen und Erholungen; erwartet: ein Kind, das Zeit braucht, oder weniger Wiederholungen</translation>
    </message>
    <message>
        <source>this waits for {} from {} children; expected no more than there are</source>
        <translation>das wartet auf {} von {} Kindern; erwartet: nicht mehr, als es gibt</translation>
    </message>
    <message>
        <source>tick {}, {}: {}</source>
        <translation>Tick {}, {}: {}</translation>
    </message>
    <message>
        <source>tick {}: {}</source>
        <translation>Tick {}: {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>zwei Zahlen</translation>
    </message>
    <message>
        <source>two numbers or two texts</source>
        <translation>zwei Zahlen oder zwei Texte</translation>
    </message>
    <message>
        <source>two whole numbers</source>
        <translation>zwei ganze Zahlen</translation>
    </message>
    <message>
        <source>whole numbers, as in 1;2;3</source>
        <translation>ganze Zahlen, wie in 1;2;3</translation>
    </message>
    <message>
        <source>with what others added in this tick, the result is not a finite number</source>
        <translation>mit dem, was andere in diesem Tick addiert haben, ist das Ergebnis keine endliche Zahl</translation>
    </message>
    <message>
        <source>{} / UTM zone {}</source>
        <translation>{} / UTM-Zone {}</translation>
    </message>
    <message>
        <source>{} cannot take {} and {}; expected {}</source>
        <translation>{} ist auf {} und {} nicht anwendbar; erwartet: {}</translation>
    </message>
    <message>
        <source>{} cannot take {}; expected {}</source>
        <translation>{} ist auf {} nicht anwendbar; erwartet: {}</translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation>{} ist gescheitert: {}</translation>
    </message>
    <message>
        <source>{} failures</source>
        <translation>{} Fehlschläge</translation>
    </message>
    <message>
        <source>{} gives {}; expected {}</source>
        <translation>{} liefert {}; erwartet: {}</translation>
    </message>
    <message>
        <source>{} has no room for this text</source>
        <translation>{} hat keinen Platz für diesen Text</translation>
    </message>
    <message>
        <source>{} has no value; expected a node to write it first, or a value from outside: --entry or --constant, or (blackboard {} VALUE) in a scenario</source>
        <translation>{} hat keinen Wert; erwartet: ein Knoten, der ihn zuerst schreibt, oder ein Wert von außen: --entry oder --constant, oder (blackboard {} WERT) in einem Szenario</translation>
    </message>
    <message>
        <source>{} holds a text, so it cannot take {}; expected a text</source>
        <translation>{} enthält einen Text und kann daher {} nicht aufnehmen; erwartet: ein Text</translation>
    </message>
    <message>
        <source>{} holds {} and waits for {}</source>
        <translation>{} hält {} und wartet auf {}</translation>
    </message>
    <message>
        <source>{} is a text; expected a number, or the name of a constant</source>
        <translation>{} ist ein Text; erwartet: eine Zahl oder der Name einer Konstante</translation>
    </message>
    <message>
        <source>{} is a world plan, and has no place; expected an entity</source>
        <translation>{} ist ein Weltplan und hat keinen Ort; erwartet: eine Einheit</translation>
    </message>
    <message>
        <source>{} is at the limit of {} unread messages</source>
        <translation>{} hat die Grenze von {} ungelesenen Nachrichten erreicht</translation>
    </message>
    <message>
        <source>{} is neither true nor false; expected a comparison, or a number that is not negative</source>
        <translation>{} ist weder wahr noch falsch; erwartet: ein Vergleich oder eine Zahl, die nicht negativ ist</translation>
    </message>
    <message>
        <source>{} no longer exists; test it with (exists ...) first</source>
        <translation>{} existiert nicht mehr; prüfen Sie das zuerst mit (exists ...)</translation>
    </message>
    <message>
        <source>{} successes</source>
        <translation>{} Erfolge</translation>
    </message>
    <message>
        <source>{} was made with a whole number, so it cannot take {}; expected it to start as one with a point, such as 0.0</source>
        <translation>{} wurde mit einer ganzen Zahl angelegt und kann daher {} nicht aufnehmen; erwartet: ein Anfangswert mit Punkt, etwa 0.0</translation>
    </message>
    <message>
        <source>{} was {}; give that trigger :resume to carry on with it afterwards</source>
        <translation>{} wurde {}; mit :resume geht es danach weiter</translation>
    </message>
    <message>
        <source>{}, with {} heights; expected the {} that its header gives</source>
        <translation>{}, mit {} Höhen; erwartet: die {}, die ihr Kopf angibt</translation>
    </message>
    <message>
        <source>{}; := makes a new entry</source>
        <translation>{}; := legt einen neuen Eintrag an</translation>
    </message>
    <message>
        <source>{}; expected the path of a file on this computer, relative to the scenario</source>
        <translation>{}; erwartet: der Pfad einer Datei auf diesem Computer, relativ zum Szenario</translation>
    </message>
    <message>
        <source>the file has no coordinate system, so its cells of {:.6g} are taken as metres; say (crs &quot;local&quot;) if they are, or (crs &quot;EPSG:4326&quot;) if they are degrees</source>
        <translation>die Datei hat kein Koordinatensystem, daher gelten ihre Zellen von {:.6g} als Meter; schreiben Sie (crs &quot;local&quot;), wenn das stimmt, oder (crs &quot;EPSG:4326&quot;), wenn es Grad sind</translation>
    </message>
    <message>
        <source>{} since tick {}</source>
        <translation>{} seit Tick {}</translation>
    </message>
    <message>
        <source>{} (suspended)</source>
        <translation>{} (unterbrochen)</translation>
    </message>
    <message>
        <source>{0} is not supported; expected a known node to stand in for it: choose one in the Mocks panel, or write (stand-in-node {0} Sequence)</source>
        <translation>{0} wird nicht unterstützt; erwartet: ein bekannter Knoten als Ersatz, gewählt im Bereich Mocks oder mit (stand-in-node {0} Sequence)</translation>
    </message>
    <message>
        <source>{0} stands in for this, and needs its port {1}; expected a value in the Mocks panel, or (with {1} VALUE) in the stand-in-node</source>
        <translation>{0} springt hierfür ein und braucht den Port {1}; erwartet: ein Wert im Bereich Mocks, oder (with {1} VALUE) im stand-in-node</translation>
    </message>
    <message>
        <source>{} has no value; expected a node to write it first, or a first value: give one in the Mocks panel, or write (blackboard {} VALUE)</source>
        <translation>{} hat keinen Wert; erwartet: ein Knoten, der ihn zuerst schreibt, oder ein Anfangswert im Bereich Mocks oder mit (blackboard {} WERT)</translation>
    </message>
    <message>
        <source>%1 is inside %2.</source>
        <translation>%1 liegt in %2.</translation>
    </message>
    <message>
        <source>A fallback ends at its first success, so %1 did not try %2.</source>
        <translation>Ein Fallback endet beim ersten Erfolg, daher hat %1 %2 nicht versucht.</translation>
    </message>
    <message>
        <source>A sequence ends at its first failure, so %1 did not come to %2.</source>
        <translation>Eine Sequenz endet beim ersten Scheitern, daher kam %1 nicht bis zu %2.</translation>
    </message>
    <message>
        <source>%1 takes its children in turn, and has since gone on from %2.</source>
        <translation>%1 nimmt seine Kinder reihum und ist seither über %2 hinaus.</translation>
    </message>
    <message>
        <source>%1 ran again, and ended on tick %2 without coming back to %3.</source>
        <translation>%1 lief erneut und endete in Tick %2, ohne zu %3 zurückzukehren.</translation>
    </message>
    <message>
        <source>%1 ended on tick %2 without coming to %3.</source>
        <translation>%1 endete in Tick %2, ohne %3 zu erreichen.</translation>
    </message>
    <message>
        <source>that entity does not exist</source>
        <translation>diese Einheit existiert nicht</translation>
    </message>
    <message>
        <source>it is off the terrain</source>
        <translation>das Ziel liegt außerhalb des Geländes</translation>
    </message>
    <message>
        <source>it is {} m away, and the range is {} m</source>
        <translation>das Ziel ist {} m entfernt, die Reichweite beträgt {} m</translation>
    </message>
    <message>
        <source>it is {}° outside the {}° field of view, to the left</source>
        <translation>das Ziel liegt {}° links außerhalb des Sichtfelds von {}°</translation>
    </message>
    <message>
        <source>it is {}° outside the {}° field of view, to the right</source>
        <translation>das Ziel liegt {}° rechts außerhalb des Sichtfelds von {}°</translation>
    </message>
    <message>
        <source>the obstacle {} hides it</source>
        <translation>das Hindernis {} verdeckt das Ziel</translation>
    </message>
    <message>
        <source>the ground about {:.0f} m away hides it</source>
        <translation>das Gelände in etwa {:.0f} m Entfernung verdeckt das Ziel</translation>
    </message>
    <message>
        <source>the ground on the way is not loaded yet, or has no data</source>
        <translation>das Gelände dazwischen ist noch nicht geladen oder hat keine Daten</translation>
    </message>
</context>
<context>
    <name>Sentence</name>
    <message>
        <source>resume after</source>
        <translation>danach fortsetzen</translation>
    </message>
    <message>
        <source>drop the task</source>
        <translation>Aufgabe verwerfen</translation>
    </message>
    <message>
        <source>+ else</source>
        <translation>+ sonst</translation>
    </message>
    <message>
        <source>Set|1|to|2</source>
        <translation>set|1|auf|2</translation>
    </message>
    <message>
        <source>Add|2|to|1</source>
        <translation>add|2|zu|1</translation>
    </message>
    <message>
        <source>Repeat|1|times</source>
        <translation>repeat|1|Mal</translation>
    </message>
    <message>
        <source>Do until|1</source>
        <translation>until|1</translation>
    </message>
    <message>
        <source>With clean-up</source>
        <translation>finally</translation>
    </message>
    <message>
        <source>Holding the lock|1</source>
        <translation>holding|1</translation>
    </message>
    <message>
        <source>Await the signal|1</source>
        <translation>await|1</translation>
    </message>
    <message>
        <source>Signal|1|to|2</source>
        <translation>signal|1|an|2</translation>
    </message>
    <message>
        <source>Send|2|to|1|with|3</source>
        <translation>send|2|an|1|mit|3</translation>
    </message>
    <message>
        <source>Receive|1|into|2|sender into|3</source>
        <translation>receive|1|in|2|Absender in|3</translation>
    </message>
    <message>
        <source>Put|2|in|1</source>
        <translation>put|2|in|1</translation>
    </message>
    <message>
        <source>Take from|1|into|2</source>
        <translation>take|aus|1|in|2</translation>
    </message>
    <message>
        <source>Work|1|turns|2</source>
        <translation>work|1|Runden|2</translation>
    </message>
    <message>
        <source>Arm the triggers of|1</source>
        <translation>arm|1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
</context>
<context>
    <name>ShadyDiagram</name>
    <message>
        <source>Nothing is eligible</source>
        <translation>Nichts ist wählbar</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>On the path</source>
        <translation>Auf dem Pfad</translation>
    </message>
    <message>
        <source>Choose a call</source>
        <translation>Aufruf wählen</translation>
    </message>
    <message>
        <source>Type or drop a call to add a row</source>
        <translation>Aufruf für neue Zeile tippen oder ablegen</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
</context>
<context>
    <name>StackPanel</name>
    <message>
        <source>Dropped by %1. When that block ends, the plan goes on with the next statement.</source>
        <translation>Verworfen durch %1. Wenn dieser Block endet, geht der Plan mit der nächsten Anweisung weiter.</translation>
    </message>
    <message>
        <source>No connection is eligible. It chooses again on each tick.</source>
        <translation>Keine Verbindung ist wählbar. In jedem Tick wird neu gewählt.</translation>
    </message>
    <message>
        <source>It ended on this tick.</source>
        <translation>In diesem Tick beendet.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Fired on tick %1</source>
        <translation>Ausgelöst in Tick %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Starts on tick %1.</source>
        <translation>Beginnt in Tick %1.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
</context>
<context>
    <name>StepDiagram</name>
    <message>
        <source>%1 comes after %2</source>
        <translation>%1 folgt auf %2</translation>
    </message>
    <message>
        <source>Type or drop a statement</source>
        <translation>Anweisung tippen oder ablegen</translation>
    </message>
</context>
<context>
    <name>Stepping</name>
    <message>
        <source>Put the cursor on the statement to run to.</source>
        <translation>Setzen Sie den Cursor auf die Anweisung, bis zu der ausgeführt werden soll.</translation>
    </message>
    <message>
        <source>There is no run.</source>
        <translation>Es gibt keinen Lauf.</translation>
    </message>
    <message>
        <source>Run to Tick</source>
        <translation>Bis Tick ausführen</translation>
    </message>
    <message>
        <source>Tick, earlier or later, from 0 to %L1:</source>
        <translation>Tick, früher oder später, von 0 bis %L1:</translation>
    </message>
    <message>
        <source>a trigger fired for %1</source>
        <translation>ein Trigger hat für %1 ausgelöst</translation>
    </message>
    <message>
        <source>a task of %1 failed (%2)</source>
        <translation>eine Aufgabe von %1 ist gescheitert (%2)</translation>
    </message>
    <message>
        <source>%1 waits for a page</source>
        <translation>%1 wartet auf eine Kachel</translation>
    </message>
    <message>
        <source>an error stopped %1 (%2)</source>
        <translation>ein Fehler hat %1 gestoppt (%2)</translation>
    </message>
    <message>
        <source>%1 changed %2 from %3 to %4</source>
        <translation>%1 hat %2 von %3 auf %4 geändert</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>eine Variable</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>&amp;Prozedurschritt</translation>
    </message>
    <message>
        <source>Step statement</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Run to the selected entity&apos;s next statement (F10)</source>
        <translation>Bis zur nächsten Anweisung der ausgewählten Einheit ausführen (F10)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>&amp;Einzelschritt</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>Bis zum Rückspr&amp;ung</translation>
    </message>
    <message>
        <source>Shift+F11</source>
        <translation>Shift+F11</translation>
    </message>
    <message>
        <source>Run to &amp;Cursor</source>
        <translation>Bis zum &amp;Cursor ausführen</translation>
    </message>
    <message>
        <source>Ctrl+F10</source>
        <translation>Ctrl+F10</translation>
    </message>
    <message>
        <source>Run to &amp;Tick…</source>
        <translation>Bis &amp;Tick ausführen…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Back a Tick</source>
        <translation>Einen Tick &amp;zurück</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back one tick (Shift+F8)</source>
        <translation>Einen Tick zurückgehen (Umschalt+F8)</translation>
    </message>
    <message>
        <source>Step Back Over</source>
        <translation>Prozedurschritt rückwärts</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F10</source>
        <translation>Ctrl+Shift+F10</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>Einzelschritt rückwärts</translation>
    </message>
    <message>
        <source>Ctrl+F11</source>
        <translation>Ctrl+F11</translation>
    </message>
    <message>
        <source>Step Back Out</source>
        <translation>Rückwärts bis zum Aufruf</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F11</source>
        <translation>Ctrl+Shift+F11</translation>
    </message>
    <message>
        <source>&amp;Run Back to the Last Breakpoint</source>
        <translation>&amp;Rückwärts bis zum letzten Haltepunkt</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation>Ctrl+Shift+F5</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>Haltepunkt: %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>and %1 more on this tick</source>
        <translation>und %1 weitere in diesem Tick</translation>
    </message>
    <message>
        <source>%1 is inside tick %2</source>
        <translation>%1 steht mitten in Tick %2</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Found nothing on the way back to the start.</source>
        <translation>Bis zurück zum Anfang wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>The entity that was being stepped has gone.</source>
        <translation>Die schrittweise verfolgte Einheit existiert nicht mehr.</translation>
    </message>
    <message>
        <source>In the past: the run goes on to tick %1.</source>
        <translation>In der Vergangenheit: Der Lauf reicht bis Tick %1.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
</context>
<context>
    <name>SweepWords</name>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>%1, in one run</source>
        <translation>%1, in einem Lauf</translation>
    </message>
    <message numerus="yes">
        <source>mean %1 (95%: %2 to %3), %Ln runs</source>
        <translation>
            <numerusform>Ø %1 (95 %: %2 bis %3), %Ln Lauf</numerusform>
            <numerusform>Ø %1 (95 %: %2 bis %3), %Ln Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Trigger fired</source>
        <translation>Trigger ausgelöst</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>Neue Wahl</translation>
    </message>
    <message>
        <source>Page wait</source>
        <translation>Warten auf Kachel</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Task failed or dropped</source>
        <translation>Aufgabe gescheitert oder verworfen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Intervention</source>
        <translation>Eingriff</translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message>
        <source>Type or drop a node</source>
        <translation>Knoten tippen oder ablegen</translation>
    </message>
    <message numerus="yes">
        <source>%n folded</source>
        <translation>
            <numerusform>%n eingeklappt</numerusform>
            <numerusform>%n eingeklappt</numerusform>
        </translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
</context>
<context>
    <name>TreeRows</name>
    <message>
        <source>Running in %1</source>
        <translation>Läuft in %1</translation>
    </message>
    <message>
        <source>from the root down</source>
        <translation>von der Wurzel abwärts</translation>
    </message>
    <message>
        <source>Ended on this tick</source>
        <translation>In diesem Tick beendet</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>der Reihe nach</translation>
    </message>
</context>
<context>
    <name>WaitWords</name>
    <message>
        <source>Waits until tick %1.</source>
        <translation>Wartet bis Tick %1.</translation>
    </message>
    <message>
        <source>Waits for %1 to hold%2.</source>
        <translation>Wartet darauf, dass %1 gilt%2.</translation>
    </message>
    <message>
        <source>its condition</source>
        <translation>die Bedingung</translation>
    </message>
    <message>
        <source>Waits for terrain page %1, %2, which arrives on tick %3.</source>
        <translation>Wartet auf die Geländekachel %1, %2, die in Tick %3 eintrifft.</translation>
    </message>
    <message>
        <source>Waits for the budget of %1%2. %3</source>
        <translation>Wartet auf das Budget von %1%2. %3</translation>
    </message>
    <message>
        <source>Waits for its turn on %1%2. %3</source>
        <translation>Wartet in %1, bis sie an der Reihe ist%2. %3</translation>
    </message>
    <message>
        <source>Waits for the signal %1%2.</source>
        <translation>Wartet auf das Signal %1%2.</translation>
    </message>
    <message>
        <source>Waits for the lock %1%2. %3</source>
        <translation>Wartet auf die Sperre %1%2. %3</translation>
    </message>
    <message>
        <source>Waits for the lock %1%2. %3 holds it. %4</source>
        <translation>Wartet auf die Sperre %1%2. %3 hält sie. %4</translation>
    </message>
    <message>
        <source>Waits for the message %1%2.</source>
        <translation>Wartet auf die Nachricht %1%2.</translation>
    </message>
    <message>
        <source>Waits for an item from the store %1%2.</source>
        <translation>Wartet auf ein Element aus der Ablage %1%2.</translation>
    </message>
    <message>
        <source>Waits for the resource %1.</source>
        <translation>Wartet auf die Ressource %1.</translation>
    </message>
    <message>
        <source>Waits for the resource %1, which %2 has.</source>
        <translation>Wartet auf die Ressource %1, die %2 belegt.</translation>
    </message>
    <message>
        <source>Interrupted by %1. Carries on when that block ends.</source>
        <translation>Unterbrochen durch %1. Geht weiter, wenn dieser Block endet.</translation>
    </message>
    <message>
        <source>Waits for these steps to end: %1.</source>
        <translation>Wartet auf das Ende dieser Schritte: %1.</translation>
    </message>
    <message>
        <source>Waits for %1 to finish the step %2.</source>
        <translation>Wartet, bis %1 den Schritt %2 beendet.</translation>
    </message>
    <message>
        <source>1 tick</source>
        <translation>1 Tick</translation>
    </message>
    <message numerus="yes">
        <source>%n ticks</source>
        <translation>
            <numerusform>%n Tick</numerusform>
            <numerusform>%n Ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>, for %1 so far</source>
        <translation>, bisher %1</translation>
    </message>
    <message>
        <source>It is next.</source>
        <translation>Sie ist als Nächste dran.</translation>
    </message>
    <message>
        <source>1 is ahead of it.</source>
        <translation>1 ist vor ihr dran.</translation>
    </message>
    <message numerus="yes">
        <source>%n are ahead of it.</source>
        <translation>
            <numerusform>%n ist vor ihr dran.</numerusform>
            <numerusform>%n sind vor ihr dran.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhyRows</name>
    <message>
        <source>priority %1</source>
        <translation>Priorität %1</translation>
    </message>
    <message>
        <source>In %1 %2</source>
        <translation>In %1 %2</translation>
    </message>
    <message>
        <source>by priority</source>
        <translation>nach Priorität</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>the first %L1 of %L2</source>
        <translation>die ersten %L1 von %L2</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>der Reihe nach</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Tested again</source>
        <translation>Erneut geprüft</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>global</source>
        <translation>global</translation>
    </message>
    <message>
        <source>param</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>nicht ausgewertet</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Came first</source>
        <translation>Hatte Vorrang</translation>
    </message>
    <message>
        <source>Not seen: %1.</source>
        <translation>Nicht gesehen: %1.</translation>
    </message>
</context>
<context>
    <name>WhyWords</name>
    <message>
        <source>It ends in an error: %1.</source>
        <translation>Das endet mit einem Fehler: %1.</translation>
    </message>
    <message>
        <source>%1 is true: %2.</source>
        <translation>%1 ist wahr: %2.</translation>
    </message>
    <message>
        <source>%1 is false: %2 does not hold.</source>
        <translation>%1 ist falsch: %2 gilt nicht.</translation>
    </message>
    <message>
        <source>%1 is true.</source>
        <translation>%1 ist wahr.</translation>
    </message>
    <message>
        <source>%1 is false.</source>
        <translation>%1 ist falsch.</translation>
    </message>
    <message>
        <source>Its condition would have held.</source>
        <translation>Die Bedingung hätte gegolten.</translation>
    </message>
    <message>
        <source>Its condition would not have held either.</source>
        <translation>Die Bedingung hätte ohnehin nicht gegolten.</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 bei %2 %</translation>
    </message>
    <message>
        <source>It suspended %1, which carries on afterwards.</source>
        <translation>Er hat %1 unterbrochen; das geht danach weiter.</translation>
    </message>
    <message>
        <source>It dropped %1, since it has no :resume.</source>
        <translation>Er hat %1 verworfen, da er kein :resume hat.</translation>
    </message>
    <message>
        <source>It has the highest priority there, %1.</source>
        <translation>Das hat dort die höchste Priorität, %1.</translation>
    </message>
    <message>
        <source>Its priority is %1, and nothing above it is eligible.</source>
        <translation>Die Priorität ist %1, und darüber ist nichts wählbar.</translation>
    </message>
    <message>
        <source>It was chosen in %1.</source>
        <translation>Gewählt wurde es in %1.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>It does not exist on this tick.</source>
        <translation>Sie existiert in diesem Tick nicht.</translation>
    </message>
    <message>
        <source>%1 has not begun yet.</source>
        <translation>%1 hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>%1 begins on tick %2.</source>
        <translation>%1 beginnt in Tick %2.</translation>
    </message>
    <message>
        <source>%1 was stopped on tick %2 by an error in %3.</source>
        <translation>%1 wurde in Tick %2 durch einen Fehler in %3 gestoppt.</translation>
    </message>
    <message>
        <source>%1 fired on tick %2.</source>
        <translation>%1 hat in Tick %2 ausgelöst.</translation>
    </message>
    <message>
        <source>An intervention fired it.</source>
        <translation>Ein Eingriff hat ihn ausgelöst.</translation>
    </message>
    <message>
        <source>%1 runs %2 because a trigger fired.</source>
        <translation>%1 führt %2 aus, weil ein Trigger ausgelöst hat.</translation>
    </message>
    <message>
        <source>%1 runs %2 because it was ordered to.</source>
        <translation>%1 führt %2 aus, weil es befohlen wurde.</translation>
    </message>
    <message>
        <source>The order %1 began on tick %2.</source>
        <translation>Der Befehl %1 begann in Tick %2.</translation>
    </message>
    <message>
        <source>%1 ordered %2, which began on tick %3.</source>
        <translation>%1 hat %2 befohlen; das begann in Tick %3.</translation>
    </message>
    <message>
        <source>%1 runs %2 because its Shady tree chose it.</source>
        <translation>%1 führt %2 aus, weil der Shady-Baum es gewählt hat.</translation>
    </message>
    <message>
        <source>%1 is idle because nothing is eligible.</source>
        <translation>%1 ist untätig, weil nichts wählbar ist.</translation>
    </message>
    <message>
        <source>No connection of %1 leads to a leaf that can run.</source>
        <translation>Keine Verbindung von %1 führt zu einem Blatt, das laufen kann.</translation>
    </message>
    <message>
        <source>%1 runs %2 because its plan has come to it.</source>
        <translation>%1 führt %2 aus, weil der Plan dort angekommen ist.</translation>
    </message>
    <message>
        <source>%1 reached it on tick %2.</source>
        <translation>%1 hat es in Tick %2 erreicht.</translation>
    </message>
    <message>
        <source>%1 is idle.</source>
        <translation>%1 ist untätig.</translation>
    </message>
    <message>
        <source>It has no behaviour left to run.</source>
        <translation>Es ist kein Verhalten mehr auszuführen.</translation>
    </message>
    <message>
        <source>%1 is running, or ran on this tick.</source>
        <translation>%1 läuft oder lief in diesem Tick.</translation>
    </message>
    <message>
        <source>%1 has begun, and is waiting.</source>
        <translation>%1 hat begonnen und wartet.</translation>
    </message>
    <message>
        <source>%1 is suspended.</source>
        <translation>%1 ist unterbrochen.</translation>
    </message>
    <message>
        <source>It carries on when the block of %1 ends.</source>
        <translation>Es geht weiter, wenn der Block von %1 endet.</translation>
    </message>
    <message>
        <source>%1 was dropped.</source>
        <translation>%1 wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 fired. With :resume, the task would carry on afterwards.</source>
        <translation>%1 hat ausgelöst. Mit :resume ginge die Aufgabe danach weiter.</translation>
    </message>
    <message>
        <source>%1 needs a resource that is held.</source>
        <translation>%1 braucht eine Ressource, die belegt ist.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 belegt %2.</translation>
    </message>
    <message>
        <source>Another behaviour</source>
        <translation>Ein anderes Verhalten</translation>
    </message>
    <message>
        <source>%1 is not armed.</source>
        <translation>%1 ist nicht scharf.</translation>
    </message>
    <message>
        <source>The plan has not reached %1, so it is not tested.</source>
        <translation>Der Plan hat %1 noch nicht erreicht, daher wird es nicht geprüft.</translation>
    </message>
    <message>
        <source>%1 has only just been armed.</source>
        <translation>%1 wurde soeben erst scharf geschaltet.</translation>
    </message>
    <message>
        <source>%1 is first tested on the next tick.</source>
        <translation>%1 wird erstmals im nächsten Tick geprüft.</translation>
    </message>
    <message>
        <source>%1 has had its turn.</source>
        <translation>%1 war schon an der Reihe.</translation>
    </message>
    <message>
        <source>%1 fired on tick %2, and a when fires only once.</source>
        <translation>%1 hat in Tick %2 ausgelöst, und ein when löst nur einmal aus.</translation>
    </message>
    <message>
        <source>%1 waits for a condition to turn false.</source>
        <translation>%1 wartet darauf, dass eine Bedingung falsch wird.</translation>
    </message>
    <message>
        <source>%1 has not been false since it fired.</source>
        <translation>%1 war seit dem Auslösen nicht falsch.</translation>
    </message>
    <message>
        <source>%1 is not running because a condition is false.</source>
        <translation>%1 läuft nicht, weil eine Bedingung falsch ist.</translation>
    </message>
    <message>
        <source>That is the condition of %1.</source>
        <translation>Das ist die Bedingung von %1.</translation>
    </message>
    <message>
        <source>%1 is not running because a condition is true.</source>
        <translation>%1 läuft nicht, weil eine Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>%1 is outranked.</source>
        <translation>%1 ist nachrangig.</translation>
    </message>
    <message>
        <source>%1 has priority %2 against its %3, and came first.</source>
        <translation>%1 hat Priorität %2 gegenüber %3 und hatte Vorrang.</translation>
    </message>
    <message>
        <source>%1 leads to nothing that is eligible.</source>
        <translation>%1 führt zu nichts Wählbarem.</translation>
    </message>
    <message>
        <source>%1 holds, but nothing in its node does.</source>
        <translation>%1 gilt, aber nichts in seinem Knoten.</translation>
    </message>
    <message>
        <source>%1 has not been reached.</source>
        <translation>%1 wurde noch nicht erreicht.</translation>
    </message>
    <message>
        <source>Execution stands at %1.</source>
        <translation>Die Ausführung steht bei %1.</translation>
    </message>
    <message>
        <source>Execution has gone past %1.</source>
        <translation>Die Ausführung ist an %1 vorbei.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>%1 is in a behaviour that is not running.</source>
        <translation>%1 gehört zu einem Verhalten, das nicht läuft.</translation>
    </message>
    <message>
        <source>%1 does not run %2.</source>
        <translation>%1 führt %2 nicht aus.</translation>
    </message>
    <message>
        <source>%1 cannot run yet: the entity begins on the next tick.</source>
        <translation>%1 kann noch nicht laufen: Die Einheit beginnt im nächsten Tick.</translation>
    </message>
    <message>
        <source>%1 cannot run after an error.</source>
        <translation>%1 kann nach einem Fehler nicht laufen.</translation>
    </message>
    <message>
        <source>%1 stopped the entity: %2.</source>
        <translation>%1 hat die Einheit gestoppt: %2.</translation>
    </message>
    <message>
        <source>%1 cannot run: the entity does not exist on this tick.</source>
        <translation>%1 kann nicht laufen: Die Einheit existiert in diesem Tick nicht.</translation>
    </message>
    <message>
        <source>Not tested during the block of %1.</source>
        <translation>Wird während des Blocks von %1 nicht geprüft.</translation>
    </message>
    <message>
        <source>It is false now, but its block runs on.</source>
        <translation>Jetzt falsch, aber der Block läuft weiter.</translation>
    </message>
    <message>
        <source>It must turn false before it can fire again.</source>
        <translation>Muss falsch werden, bevor er erneut auslösen kann.</translation>
    </message>
    <message>
        <source>It holds, but its block is still on the stack.</source>
        <translation>Gilt, aber der Block liegt noch auf dem Stapel.</translation>
    </message>
    <message>
        <source>It fired on tick %1, and fires only once.</source>
        <translation>Hat in Tick %1 ausgelöst und löst nur einmal aus.</translation>
    </message>
    <message>
        <source>It holds, but another behaviour has %1.</source>
        <translation>Gilt, aber ein anderes Verhalten belegt %1.</translation>
    </message>
    <message>
        <source>It would have held, but %1 came first.</source>
        <translation>Hätte gegolten, aber %1 hatte Vorrang.</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Fired by hand</source>
        <translation>Von Hand ausgelöst</translation>
    </message>
    <message>
        <source>Has fired</source>
        <translation>Hat ausgelöst</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>%1 is false: %2.</source>
        <translation>%1 ist falsch: %2.</translation>
    </message>
    <message>
        <source>This trigger does not fire because its condition is false.</source>
        <translation>Dieser Trigger löst nicht aus, weil seine Bedingung falsch ist.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>en</source>
        <extracomment>The code of your language.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>XmlFields</name>
    <message>
        <source>An attribute. Emptying it removes it.</source>
        <translation>Ein Attribut. Leeren entfernt es.</translation>
    </message>
    <message>
        <source>A behaviour tree, which others may run as a subtree.</source>
        <translation>Ein Verhaltensbaum, den andere als Teilbaum ausführen können.</translation>
    </message>
    <message>
        <source>Nothing here declares this node, so it may have any ports.</source>
        <translation>Dieser Knoten ist hier nirgends deklariert und darf daher beliebige Ports haben.</translation>
    </message>
    <message>
        <source>A TreeNodesModel declares this node.</source>
        <translation>Ein TreeNodesModel deklariert diesen Knoten.</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>{key}</source>
        <translation>{key}</translation>
    </message>
    <message>
        <source>Expected the name of a node or of a tree.</source>
        <translation>Erwartet: der Name eines Knotens oder Baums.</translation>
    </message>
    <message>
        <source>Subtree</source>
        <translation>Teilbaum</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What people and logs call this node.</source>
        <translation>So heißt dieser Knoten für Menschen und in Protokollen.</translation>
    </message>
    <message>
        <source>New port</source>
        <translation>Neuer Port</translation>
    </message>
    <message>
        <source>Type name=value to add a port.</source>
        <translation>Geben Sie Name=Wert ein, um einen Port hinzuzufügen.</translation>
    </message>
    <message>
        <source>Expected name=value.</source>
        <translation>Erwartet: Name=Wert.</translation>
    </message>
    <message>
        <source>name=value</source>
        <translation>Name=Wert</translation>
    </message>
    <message>
        <source>Changing it also changes every subtree that runs this tree.</source>
        <translation>Eine Änderung gilt auch für jeden Teilbaum, der diesen Baum ausführt.</translation>
    </message>
    <message>
        <source>Main tree</source>
        <translation>Hauptbaum</translation>
    </message>
    <message>
        <source>The tree that this file runs.</source>
        <translation>Der Baum, den diese Datei ausführt.</translation>
    </message>
    <message>
        <source>A name, then any ports: Sleep msec=500</source>
        <translation>Ein Name, dann die Ports: Sleep msec=500</translation>
    </message>
</context>
<context>
    <name>XmlOutline</name>
    <message>
        <source>Subtree, shared keys ›</source>
        <translation>Teilbaum, geteilte Schlüssel ›</translation>
    </message>
    <message>
        <source>Subtree ›</source>
        <translation>Teilbaum ›</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::BreakpointList</name>
    <message>
        <source>Its statement has been deleted.</source>
        <translation>Die Anweisung dazu wurde gelöscht.</translation>
    </message>
    <message>
        <source>Nothing here runs in the text of this run.</source>
        <translation>Im Text dieses Laufs wird hier nichts ausgeführt.</translation>
    </message>
    <message>
        <source>No variable has this name.</source>
        <translation>Keine Variable hat diesen Namen.</translation>
    </message>
    <message>
        <source>No entity, side, kind or group has this name.</source>
        <translation>Keine Einheit, Seite, Art oder Gruppe hat diesen Namen.</translation>
    </message>
    <message>
        <source>The condition is not valid: %1</source>
        <translation>Die Bedingung ist ungültig: %1</translation>
    </message>
    <message>
        <source>The condition failed, and counted as false: %1</source>
        <translation>Die Bedingung schlug fehl und zählte als falsch: %1</translation>
    </message>
    <message>
        <source>A breakpoint goes on a statement, a connection, a tree node or a step.</source>
        <translation>Ein Haltepunkt gehört auf eine Anweisung, eine Verbindung, einen Baumknoten oder einen Schritt.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::BreakpointsPanel</name>
    <message>
        <source>anyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Stops at</source>
        <translation>Hält bei</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>From hit</source>
        <translation>Ab Treffer</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Press F9 on a statement, or click beside it in the gutter. The + button stops on an event.</source>
        <translation>Drücken Sie F9 auf einer Anweisung, oder klicken Sie daneben in den Rand. Mit + halten Sie bei einem Ereignis an.</translation>
    </message>
    <message>
        <source>Toggle Break&amp;point</source>
        <translation>&amp;Haltepunkt umschalten</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>Alle Haltepunkte entfernen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F9</source>
        <translation>Ctrl+Shift+F9</translation>
    </message>
    <message>
        <source>Stop on an Event</source>
        <translation>Bei einem Ereignis anhalten</translation>
    </message>
    <message>
        <source>Remove the Breakpoint</source>
        <translation>Haltepunkt entfernen</translation>
    </message>
    <message>
        <source>Brea&amp;k When</source>
        <translation>&amp;Anhalten, wenn</translation>
    </message>
    <message>
        <source>Any &amp;Trigger Fires</source>
        <translation>ein &amp;Trigger auslöst</translation>
    </message>
    <message>
        <source>A &amp;Variable Changes</source>
        <translation>eine &amp;Variable sich ändert</translation>
    </message>
    <message>
        <source>A Task &amp;Fails</source>
        <translation>eine &amp;Aufgabe scheitert</translation>
    </message>
    <message>
        <source>An Entity Waits for a &amp;Page</source>
        <translation>eine Einheit auf eine &amp;Kachel wartet</translation>
    </message>
    <message>
        <source>There Is a Run-Time &amp;Error</source>
        <translation>ein &amp;Laufzeitfehler auftritt</translation>
    </message>
    <message>
        <source>Any trigger fires</source>
        <translation>Ein Trigger löst aus</translation>
    </message>
    <message>
        <source>Fires: %1</source>
        <translation>Löst aus: %1</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 ändert sich</translation>
    </message>
    <message>
        <source>A task fails</source>
        <translation>Eine Aufgabe scheitert</translation>
    </message>
    <message>
        <source>An entity waits for a page</source>
        <translation>Eine Einheit wartet auf eine Kachel</translation>
    </message>
    <message>
        <source>A run-time error</source>
        <translation>Ein Laufzeitfehler</translation>
    </message>
    <message>
        <source>A hit count is a whole number, from 1 up.</source>
        <translation>Die Trefferzahl ist eine ganze Zahl ab 1.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::CacheSummary</name>
    <message>
        <source>Page cache</source>
        <translation>Kachel-Cache</translation>
    </message>
    <message>
        <source>The cache overflows rather than evict a page that is stood on, or that has just been needed.</source>
        <translation>Der Cache läuft lieber über, als eine Kachel zu verdrängen, auf der jemand steht oder die gerade gebraucht wurde.</translation>
    </message>
    <message>
        <source>%L1 of %L2, overfull</source>
        <translation>%L1 von %L2, übervoll</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Canvas</name>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Export as Picture…</source>
        <translation>Als Bild exportieren…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::CardView</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::CommentField</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Say why</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Change Comment</source>
        <translation>Kommentar ändern</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ComparePanel</name>
    <message>
        <source>whether %1 exists</source>
        <translation>ob %1 existiert</translation>
    </message>
    <message>
        <source>what %1 does</source>
        <translation>was %1 tut</translation>
    </message>
    <message>
        <source>what %1 says</source>
        <translation>was %1 sagt</translation>
    </message>
    <message>
        <source>where %1 is</source>
        <translation>wo %1 ist</translation>
    </message>
    <message>
        <source>the global %1</source>
        <translation>welchen Wert die globale Variable %1 hat</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>firing %1</source>
        <translation>%1 auslösen</translation>
    </message>
    <message>
        <source>failing %1</source>
        <translation>%1 scheitern lassen</translation>
    </message>
    <message>
        <source>No longer applies after tick %1: %2 (%3)</source>
        <translation>Nach Tick %1 nicht mehr anwendbar: %2 (%3)</translation>
    </message>
    <message>
        <source>The runs agree up to tick %1.</source>
        <translation>Die Läufe stimmen bis Tick %1 überein.</translation>
    </message>
    <message>
        <source>The runs first differ on tick %1, in %2.</source>
        <translation>Erster Unterschied in Tick %1: %2.</translation>
    </message>
    <message>
        <source>The first decision to differ is on tick %1, in %2.</source>
        <translation>Erste andere Entscheidung in Tick %1: %2.</translation>
    </message>
    <message>
        <source>Go to that tick</source>
        <translation>Zu diesem Tick</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>The other run</source>
        <translation>Der andere Lauf</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>
and %1 more</source>
        <translation>
und %1 weitere</translation>
    </message>
    <message>
        <source>Compare this run with a recording or another scenario, or edit the text and continue.</source>
        <translation>Vergleichen Sie diesen Lauf mit einer Aufzeichnung oder einem anderen Szenario, oder ändern Sie den Text und fahren Sie fort.</translation>
    </message>
    <message>
        <source>Why the other run decided as it did</source>
        <translation>Warum der andere Lauf so entschied</translation>
    </message>
    <message>
        <source>Why this run decided otherwise</source>
        <translation>Warum dieser Lauf anders entschied</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>it exists</source>
        <translation>existiert</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::CompletionList</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ConditionBuilder</name>
    <message>
        <source>not</source>
        <translation>nicht</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Nicht</translation>
    </message>
    <message>
        <source>Turns this into its opposite</source>
        <translation>Kehrt dies ins Gegenteil um</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>of these true</source>
        <translation>davon wahr</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Remove This Part</source>
        <translation>Diesen Teil entfernen</translation>
    </message>
    <message>
        <source>Add a Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>Change Condition</source>
        <translation>Bedingung ändern</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::CoverageModel</name>
    <message>
        <source>Statements %L1 of %L2</source>
        <translation>Anweisungen %L1 von %L2</translation>
    </message>
    <message>
        <source>Triggers %L1 of %L2</source>
        <translation>Trigger %L1 von %L2</translation>
    </message>
    <message>
        <source>Connections %L1 of %L2</source>
        <translation>Verbindungen %L1 von %L2</translation>
    </message>
    <message>
        <source>Tree nodes %L1 of %L2</source>
        <translation>Baumknoten %L1 von %L2</translation>
    </message>
    <message>
        <source>%1 of %2 outside Decide</source>
        <translation>%1 von %2 außerhalb des Entscheidens</translation>
    </message>
    <message>
        <source>fires: %1</source>
        <translation>löst aus: %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>The time that entities spent in the task, over all seeds</source>
        <translation>Die Zeit, die Einheiten in der Aufgabe verbrachten, über alle Seeds</translation>
    </message>
    <message>
        <source>The processor&apos;s time in Decide, over all seeds</source>
        <translation>Die Prozessorzeit beim Entscheiden, über alle Seeds</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::CoverageTint</name>
    <message>
        <source>Never taken</source>
        <translation>Nie gewählt</translation>
    </message>
    <message>
        <source>Never armed</source>
        <translation>Nie scharf</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>Nie ausgeführt</translation>
    </message>
    <message>
        <source>Never fired</source>
        <translation>Nie ausgelöst</translation>
    </message>
    <message>
        <source>fired %L1×</source>
        <translation>%L1× ausgelöst</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 simuliert</translation>
    </message>
    <message>
        <source>%1 real</source>
        <translation>%1 real</translation>
    </message>
    <message>
        <source>Ran in part</source>
        <translation>Teilweise ausgeführt</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%L1 µs</source>
        <translation>%L1 µs</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Debugger</name>
    <message>
        <source>that entity is not alive</source>
        <translation>diese Einheit lebt nicht</translation>
    </message>
    <message>
        <source>that trigger is not armed</source>
        <translation>dieser Trigger ist nicht scharf</translation>
    </message>
    <message>
        <source>that task is not running</source>
        <translation>diese Aufgabe läuft nicht</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::DiagramEditor</name>
    <message>
        <source>Toggle Breakpoint	F9</source>
        <translation>Haltepunkt umschalten	F9</translation>
    </message>
    <message>
        <source>The text no longer defines %1. Undo brings it back.</source>
        <translation>Der Text definiert %1 nicht mehr. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Nach vorn verschieben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Nach hinten verschieben</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommentar…</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>There is nothing here to add to.</source>
        <translation>Hier gibt es nichts, dem sich etwas hinzufügen ließe.</translation>
    </message>
    <message>
        <source>That cannot be read: %1.</source>
        <translation>Das ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>That is not scenario text.</source>
        <translation>Das ist kein Szenariotext.</translation>
    </message>
    <message>
        <source>That would close a cycle: %1</source>
        <translation>Das ergäbe einen Zyklus: %1</translation>
    </message>
    <message>
        <source>That has no name.</source>
        <translation>Das hat keinen Namen.</translation>
    </message>
    <message>
        <source>Change Call</source>
        <translation>Aufruf ändern</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::DisabledList</name>
    <message>
        <source>Disabled forms are not drawn. Choose one to enable it.</source>
        <translation>Deaktivierte Formen werden nicht gezeichnet. Wählen Sie eine, um sie zu aktivieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n disabled</source>
        <translation>
            <numerusform>%n deaktiviert</numerusform>
            <numerusform>%n deaktiviert</numerusform>
        </translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>%1 aktivieren</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Dock</name>
    <message>
        <source>Fill the Window</source>
        <translation>Fenster füllen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::DockHeader</name>
    <message>
        <source>Dock</source>
        <translation>Andocken</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Abdocken</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Document</name>
    <message>
        <source>It is larger than the limit of %1 MB</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Adjust Paths</source>
        <translation>Pfade anpassen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::DurationsNotice</name>
    <message>
        <source>Give actions %1 s and run</source>
        <translation>Je %1 s geben und starten</translation>
    </message>
    <message>
        <source>The Mocks panel then has each duration, and you can change it there</source>
        <translation>Jede Dauer steht dann im Bereich Mocks und lässt sich dort ändern</translation>
    </message>
    <message>
        <source>It ended on tick %1: every mock answers at once.</source>
        <translation>Ende in Tick %1: Jeder Mock antwortet sofort.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EditAndContinue</name>
    <message>
        <source>There is an old run once you have edited the text and run it to here.</source>
        <translation>Einen alten Lauf gibt es, sobald Sie den Text geändert und bis hierher ausgeführt haben.</translation>
    </message>
    <message>
        <source>Rerun the &amp;Edited Text to Here</source>
        <translation>&amp;Geänderten Text bis hier neu ausführen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Apply the Edit From Here</source>
        <translation>Änderung ab hier an&amp;wenden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Save the Old Run…</source>
        <translation>Alten Lauf speichern…</translation>
    </message>
    <message>
        <source>Rerun to here</source>
        <translation>Neu bis hier</translation>
    </message>
    <message>
        <source>Run the new text from the start up to this tick (Ctrl+R)</source>
        <translation>Den neuen Text vom Anfang bis zu diesem Tick ausführen (Strg+R)</translation>
    </message>
    <message>
        <source>Apply from here</source>
        <translation>Ab hier anwenden</translation>
    </message>
    <message>
        <source>Keep the past. Behaviours whose text has changed start again (Ctrl+Shift+R)</source>
        <translation>Die Vergangenheit bleibt. Verhalten mit geändertem Text beginnen von vorn (Strg+Umschalt+R)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The edited text could not be run: %1</source>
        <translation>Der geänderte Text ließ sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Save old run…</source>
        <translation>Alten Lauf speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Hide this, and the old paths on the map</source>
        <translation>Dies und die alten Wege auf der Karte ausblenden</translation>
    </message>
    <message>
        <source>This run already uses the text as it is.</source>
        <translation>Dieser Lauf verwendet bereits den aktuellen Text.</translation>
    </message>
    <message>
        <source>Checking the text…</source>
        <translation>Text wird geprüft…</translation>
    </message>
    <message>
        <source>The text has errors, so this run keeps the old text.</source>
        <translation>Der Text hat Fehler, daher behält dieser Lauf den alten Text.</translation>
    </message>
    <message>
        <source>The new text applies from here.</source>
        <translation>Der neue Text gilt ab hier.</translation>
    </message>
    <message>
        <source>Old run</source>
        <translation>Alter Lauf</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Running the edited text up to this tick…</source>
        <translation>Der geänderte Text läuft bis zu diesem Tick…</translation>
    </message>
    <message>
        <source>This run still uses the old text.</source>
        <translation>Dieser Lauf verwendet noch den alten Text.</translation>
    </message>
    <message>
        <source>1 intervention no longer applies. </source>
        <translation>1 Eingriff ist nicht mehr anwendbar. </translation>
    </message>
    <message numerus="yes">
        <source>%n interventions no longer apply. </source>
        <translation>
            <numerusform>%n Eingriff ist nicht mehr anwendbar. </numerusform>
            <numerusform>%n Eingriffe sind nicht mehr anwendbar. </numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing with the old run…</source>
        <translation>Vergleich mit dem alten Lauf…</translation>
    </message>
    <message>
        <source>The new mocks apply from here.</source>
        <translation>Die neuen Mocks gelten ab hier.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EditorArea</name>
    <message>
        <source>Visual</source>
        <translation>Grafisch</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Open files and definitions</source>
        <translation>Geöffnete Dateien und Definitionen</translation>
    </message>
    <message>
        <source>&amp;Visual</source>
        <translation>&amp;Grafisch</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Both</source>
        <translation>&amp;Beides</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>&amp;Vorheriger Reiter</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Reiter s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>There is no plan, tree or graph to show yet.</source>
        <translation>Es gibt noch keinen Plan, Baum oder Graphen.</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Reiter schließen</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EnginesPanel</name>
    <message>
        <source>Handler</source>
        <translation>Handler</translation>
    </message>
    <message>
        <source>Used in this tick</source>
        <translation>In diesem Tick genutzt</translation>
    </message>
    <message>
        <source>Tasks, in order</source>
        <translation>Aufgaben, der Reihe nach</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Depth, last %1</source>
        <translation>Länge, letzte %1</translation>
    </message>
    <message>
        <source>Budgets are in simulated ms</source>
        <translation>Budgets in simulierten ms</translation>
    </message>
    <message>
        <source>Asking the world for its queues…</source>
        <translation>Warteschlangen werden abgefragt…</translation>
    </message>
    <message>
        <source>Each engine and pool will show its tasks here, once the scenario has no errors.</source>
        <translation>Jede Engine und jeder Pool zeigt hier die Aufgaben, sobald das Szenario fehlerfrei ist.</translation>
    </message>
    <message>
        <source>1 task put off by the budget</source>
        <translation>1 Aufgabe wegen des Budgets verschoben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tasks put off by the budget</source>
        <translation>
            <numerusform>%Ln Aufgabe wegen des Budgets verschoben</numerusform>
            <numerusform>%Ln Aufgaben wegen des Budgets verschoben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EntityChooser</name>
    <message>
        <source>Live for</source>
        <translation>Live für</translation>
    </message>
    <message>
        <source>The entity whose progress is shown here</source>
        <translation>Die Einheit, deren Fortschritt hier gezeigt wird</translation>
    </message>
    <message>
        <source>no one</source>
        <translation>niemanden</translation>
    </message>
    <message numerus="yes">
        <source>%n more, on the map and in the list</source>
        <translation>
            <numerusform>%n weitere auf der Karte und in der Liste</numerusform>
            <numerusform>%n weitere auf der Karte und in der Liste</numerusform>
        </translation>
    </message>
    <message>
        <source>No entity runs this now</source>
        <translation>Keine Einheit führt dies gerade aus</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EntityPanel</name>
    <message>
        <source>tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>This fills in once the scenario has no errors and an entity is selected.</source>
        <translation>Dies füllt sich, sobald das Szenario fehlerfrei und eine Einheit ausgewählt ist.</translation>
    </message>
    <message>
        <source>Select an entity on the map or in the Scenario panel.</source>
        <translation>Wählen Sie eine Einheit auf der Karte oder im Bereich „Szenario“.</translation>
    </message>
    <message>
        <source>The selected entity is not alive on this tick.</source>
        <translation>Die ausgewählte Einheit lebt in diesem Tick nicht.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ExplanationView</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::FileCommands</name>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Scenarios and trees (*.sand *.sde *.xml *.btproj);;All files (*)</source>
        <translation>Szenarien und Bäume (*.sand *.sde *.xml *.btproj);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 changed on disk, and was reloaded.</source>
        <translation>%1 wurde extern geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>Ungespeichertes ist nicht gegen einen Absturz gesichert: %1</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 cannot be used as a terrain.</source>
        <translation>%1 ist als Gelände nicht verwendbar.</translation>
    </message>
    <message>
        <source>Open a Scenario, a Tree or a Recording</source>
        <translation>Szenario, Baum oder Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Save the Scenario As</source>
        <translation>Szenario speichern unter</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Something else has been written here. Replace it?</source>
        <translation>Hier wurde inzwischen etwas anderes gespeichert. Ersetzen?</translation>
    </message>
    <message>
        <source>The scenario could not be saved.</source>
        <translation>Das Szenario ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>That file is as it was, and your changes are still here. Save As can put them elsewhere.</source>
        <translation>Die Datei ist unverändert, und Ihre Änderungen sind noch da. Mit „Speichern unter“ legen Sie sie anderswo ab.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Scenarios, trees and recordings (*.sand *.sde *.xml *.btproj *.sandrec);;All files (*)</source>
        <translation>Sandtable-Dateien (*.sand *.sde *.xml *.btproj *.sandrec);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Sandtable stopped before your changes to %1 were saved. They were kept at %2.</source>
        <translation>Sandtable wurde beendet, bevor Ihre Änderungen an %1 gespeichert waren. Letzte Sicherung: %2.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and here too.</source>
        <translation>%1 wurde extern geändert, und hier ebenfalls.</translation>
    </message>
    <message>
        <source>%1 has been deleted from the disk. Its text is still here.</source>
        <translation>%1 wurde vom Datenträger gelöscht. Der Text ist noch hier.</translation>
    </message>
    <message>
        <source>All that Sandtable opens (%1)</source>
        <translation>Alles, was Sandtable öffnet (%1)</translation>
    </message>
    <message>
        <source>Another window changed the mocks, and they were reloaded.</source>
        <translation>Ein anderes Fenster hat die Mocks geändert; sie wurden neu geladen.</translation>
    </message>
    <message>
        <source>The mocks could not be kept: %1 cannot be written. Export them as a scenario.</source>
        <translation>Die Mocks konnten nicht gespeichert werden: %1 lässt sich nicht schreiben. Exportieren Sie sie als Szenario.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole names only</source>
        <translation>Nur ganze Namen</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Vorheriger Treffer (Umschalt+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Nächster Treffer (F3)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>%L1 replaced</source>
        <translation>%L1 ersetzt</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::GraphEditor</name>
    <message>
        <source>This graph has no steps yet. Press + Step, or drag a statement from the palette.</source>
        <translation>Dieser Graph hat noch keine Schritte. Drücken Sie „+ Schritt“, oder ziehen Sie eine Anweisung aus der Palette.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Add a step, which comes after the selected one (Ctrl+Shift+N)</source>
        <translation>Einen Schritt hinzufügen, der auf den ausgewählten folgt (Strg+Umschalt+N)</translation>
    </message>
    <message>
        <source>Add Statement</source>
        <translation>Anweisung hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Who Runs It, and When…</source>
        <translation>Wer ihn ausführt, und wann…</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Comes After</source>
        <translation>Folgt auf</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Add a Step After %1</source>
        <translation>Schritt nach %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 comes after %2 already.</source>
        <translation>%1 folgt bereits auf %2.</translation>
    </message>
    <message>
        <source>Run %1 After %2</source>
        <translation>%1 nach %2 ausführen</translation>
    </message>
    <message>
        <source>A statement goes in a step.</source>
        <translation>Eine Anweisung gehört in einen Schritt.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Drop on the step that is to come after it</source>
        <translation>Auf dem Schritt ablegen, der darauf folgen soll</translation>
    </message>
    <message>
        <source>Only a step or a statement can go here.</source>
        <translation>Hierher passt nur ein Schritt oder eine Anweisung.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::GraphPane</name>
    <message>
        <source>The tick graph</source>
        <translation>Der Tick-Graph</translation>
    </message>
    <message>
        <source>The graphs and trees of the selected entity</source>
        <translation>Die Graphen und Bäume der ausgewählten Einheit</translation>
    </message>
    <message>
        <source>Open or Close</source>
        <translation>Öffnen oder schließen</translation>
    </message>
    <message>
        <source>Go to Source</source>
        <translation>Zum Quelltext</translation>
    </message>
    <message>
        <source>Open a scenario without errors to see the graph that runs each tick.</source>
        <translation>Öffnen Sie ein fehlerfreies Szenario, um den Graphen zu sehen, der in jedem Tick läuft.</translation>
    </message>
    <message>
        <source>%1 is running no graph or behaviour tree.</source>
        <translation>%1 führt keinen Graphen und keinen Verhaltensbaum aus.</translation>
    </message>
    <message>
        <source>Select an entity to see the graphs and behaviour trees that it is running.</source>
        <translation>Wählen Sie eine Einheit, um die Graphen und Verhaltensbäume zu sehen, die sie ausführt.</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>%1 auswählen</translation>
    </message>
    <message>
        <source>The Graph panel has nothing to export.</source>
        <translation>Im Bereich „Graph“ gibt es nichts zu exportieren.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::GraphPanel</name>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Step &amp;Node</source>
        <translation>Einen &amp;Knoten weiter</translation>
    </message>
    <message>
        <source>The graph that runs each tick</source>
        <translation>Der Graph, der in jedem Tick läuft</translation>
    </message>
    <message>
        <source>The graphs and behaviour trees that the selected entity is running</source>
        <translation>Die Graphen und Verhaltensbäume, die die ausgewählte Einheit ausführt</translation>
    </message>
    <message>
        <source>Step node</source>
        <translation>Knoten weiter</translation>
    </message>
    <message>
        <source>Run the next node of the tick graph (Ctrl+F8)</source>
        <translation>Den nächsten Knoten des Tick-Graphen ausführen (Strg+F8)</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>Find in the Graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Running &amp;Graph…</source>
        <translation>Laufender &amp;Graph…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Help</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Your &amp;First Scenario</source>
        <translation>Ihr &amp;erstes Szenario</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>Hilfe &amp;dazu</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Interventions</name>
    <message>
        <source>Inter&amp;vene</source>
        <translation>E&amp;ingreifen</translation>
    </message>
    <message>
        <source>Set a &amp;Variable…</source>
        <translation>&amp;Variable setzen…</translation>
    </message>
    <message>
        <source>&amp;Move the Entity…</source>
        <translation>&amp;Einheit versetzen…</translation>
    </message>
    <message>
        <source>Fire a &amp;Trigger</source>
        <translation>&amp;Trigger auslösen</translation>
    </message>
    <message>
        <source>&amp;Fail a Task</source>
        <translation>Aufgabe &amp;scheitern lassen</translation>
    </message>
    <message>
        <source>Run a &amp;Statement…</source>
        <translation>&amp;Anweisung ausführen…</translation>
    </message>
    <message>
        <source>Start a new future from tick %1?

Ticks %2 to %3 of this run will be dropped, with any interventions in them.</source>
        <translation>Ab Tick %1 eine neue Zukunft beginnen?

Die Ticks %2 bis %3 dieses Laufs werden samt ihren Eingriffen verworfen.</translation>
    </message>
    <message>
        <source>&amp;Start a New Future</source>
        <translation>&amp;Neue Zukunft beginnen</translation>
    </message>
    <message>
        <source>Select an entity first.</source>
        <translation>Wählen Sie zuerst eine Einheit.</translation>
    </message>
    <message>
        <source>This scenario has no variables.</source>
        <translation>Dieses Szenario hat keine Variablen.</translation>
    </message>
    <message>
        <source>Set a Global</source>
        <translation>Globale Variable setzen</translation>
    </message>
    <message>
        <source>Set a Variable of %1</source>
        <translation>Variable von %1 setzen</translation>
    </message>
    <message>
        <source>&amp;Variable:</source>
        <translation>&amp;Variable:</translation>
    </message>
    <message>
        <source>&amp;New value:</source>
        <translation>&amp;Neuer Wert:</translation>
    </message>
    <message>
        <source>A number, or any expression</source>
        <translation>Eine Zahl oder ein Ausdruck</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>%1 auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>Click where %1 is to be.</source>
        <translation>Klicken Sie auf den neuen Ort von %1.</translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation>%1 versetzt.</translation>
    </message>
    <message>
        <source>Run a Statement as %1</source>
        <translation>Anweisung als %1 ausführen</translation>
    </message>
    <message>
        <source>A statement, such as (move-to 100 200). A task is given as an order:</source>
        <translation>Eine Anweisung wie (move-to 100 200). Eine Aufgabe wird als Befehl erteilt:</translation>
    </message>
    <message>
        <source>Gave %1 to %2.</source>
        <translation>%1 an %2 übergeben.</translation>
    </message>
    <message>
        <source>The trigger fires on the next tick.</source>
        <translation>Der Trigger löst im nächsten Tick aus.</translation>
    </message>
    <message>
        <source>The task has failed.</source>
        <translation>Die Aufgabe ist gescheitert.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LanesModel</name>
    <message>
        <source>1 task</source>
        <translation>1 Aufgabe</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n put off</source>
        <translation>
            <numerusform>%n verschoben</numerusform>
            <numerusform>%n verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>pool, 1 thread</source>
        <translation>Pool, 1 Thread</translation>
    </message>
    <message numerus="yes">
        <source>pool, %n threads</source>
        <translation>
            <numerusform>Pool, %n Thread</numerusform>
            <numerusform>Pool, %n Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 places</source>
        <translation>%1 von %2 Plätzen</translation>
    </message>
    <message>
        <source>%1 ms, no budget</source>
        <translation>%1 ms, kein Budget</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Kein Budget</translation>
    </message>
    <message>
        <source>%1 of %2 ms, spent</source>
        <translation>%1 von %2 ms, erschöpft</translation>
    </message>
    <message>
        <source>%1 of %2 ms</source>
        <translation>%1 von %2 ms</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Put off</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Schläft</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Queue full</source>
        <translation>Zurückgestaut</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LanesView</name>
    <message>
        <source>Engines and pool queues</source>
        <translation>Engines und Pool-Warteschlangen</translation>
    </message>
    <message>
        <source>Empty. Tasks run here unless an (on …) block sends them elsewhere.</source>
        <translation>Leer. Aufgaben laufen hier, sofern kein (on …)-Block sie anderswohin schickt.</translation>
    </message>
    <message>
        <source>Empty. Tasks inside (on %1 …) will queue here.</source>
        <translation>Leer. Aufgaben in (on %1 …) reihen sich hier ein.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>davor</translation>
    </message>
    <message>
        <source>more</source>
        <translation>weitere</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie im &amp;System</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Locator</name>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Nothing has this in its name or text.</source>
        <translation>Kein Name und kein Text enthält das.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LogModel</name>
    <message>
        <source>%1 %2 warning: %3</source>
        <translation>%1 %2 Warnung: %3</translation>
    </message>
    <message>
        <source>%1 %2 error: %3</source>
        <translation>%1 %2 Fehler: %3</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LogPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>Protokoll filtern</translation>
    </message>
    <message>
        <source>Selected Entity Only</source>
        <translation>Nur die ausgewählte Einheit</translation>
    </message>
    <message>
        <source>Warnings and Errors Only</source>
        <translation>Nur Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Follow the Newest Line</source>
        <translation>Der neuesten Zeile folgen</translation>
    </message>
    <message>
        <source>Copy the Selected Lines, or All</source>
        <translation>Ausgewählte oder alle Zeilen kopieren</translation>
    </message>
    <message>
        <source>Each (say …), warning and error of the run will show here.</source>
        <translation>Jedes (say …), jede Warnung und jeder Fehler des Laufs erscheint hier.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No line passes the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The oldest lines have been let go</source>
        <translation>Die ältesten Zeilen wurden verworfen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LogView</name>
    <message>
        <source>Log lines</source>
        <translation>Protokollzeilen</translation>
    </message>
    <message>
        <source>&amp;Go to Source</source>
        <translation>Zum &amp;Quelltext</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles auswä&amp;hlen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::MainWindow</name>
    <message>
        <source>A scenario, a BehaviorTree.CPP file or a recording to open.</source>
        <translation>Ein Szenario, eine BehaviorTree.CPP-Datei oder eine Aufzeichnung zum Öffnen.</translation>
    </message>
    <message>
        <source>Uses this seed, and not the scenario&apos;s.</source>
        <translation>Verwendet diesen Seed statt den des Szenarios.</translation>
    </message>
    <message>
        <source>Runs up to this tick, and pauses there.</source>
        <translation>Läuft bis zu diesem Tick und pausiert dort.</translation>
    </message>
    <message>
        <source>Selects this entity.</source>
        <translation>Wählt diese Einheit aus.</translation>
    </message>
    <message>
        <source>Gives a param this value. It may be repeated.</source>
        <translation>Gibt einem Parameter diesen Wert. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Expected one file at most.</source>
        <translation>Erwartet: höchstens eine Datei.</translation>
    </message>
    <message>
        <source>Expected NAME=V after --set.</source>
        <translation>Erwartet: NAME=V nach --set.</translation>
    </message>
    <message>
        <source>Expected a whole number after --%1.</source>
        <translation>Erwartet: eine ganze Zahl nach --%1.</translation>
    </message>
    <message>
        <source>Expected a scenario with --seed, --at, --entity or --set.</source>
        <translation>Erwartet: ein Szenario zu --seed, --at, --entity oder --set.</translation>
    </message>
    <message>
        <source>--set cannot be applied.</source>
        <translation>--set ist nicht anwendbar.</translation>
    </message>
    <message>
        <source>Edits, runs and debugs the behaviour of simulated entities.</source>
        <translation>Das Verhalten simulierter Einheiten bearbeiten, ausführen und debuggen.</translation>
    </message>
    <message>
        <source>Displays this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Loads this library&apos;s senses, tasks and terrain; may be repeated.</source>
        <translation>Lädt die Sensoren, Aufgaben und das Gelände dieser Bibliothek; mehrfach möglich.</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>The plugin %1 was not loaded: %2</source>
        <translation>Das Plugin %1 wurde nicht geladen: %2</translation>
    </message>
    <message>
        <source>&amp;About Sandtable</source>
        <translation>Ü&amp;ber Sandtable</translation>
    </message>
    <message>
        <source>%1[*] – Sandtable</source>
        <translation>%1[*] – Sandtable</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close Scenario</source>
        <translation>Szenario s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>About Sandtable</source>
        <translation>Über Sandtable</translation>
    </message>
    <message>
        <source>Sandtable %1</source>
        <translation>Sandtable %1</translation>
    </message>
    <message>
        <source>An editor and debugger for the behaviour of simulated entities.

This program uses Qt %1, and QScintilla under the GNU GPL, version 3.</source>
        <translation>Ein Editor und Debugger für das Verhalten simulierter Einheiten.

Dieses Programm verwendet Qt %1 sowie QScintilla unter der GNU GPL, Version 3.</translation>
    </message>
    <message>
        <source>Expected %1 after %2.</source>
        <translation>Erwartet: %1 nach %2.</translation>
    </message>
    <message>
        <source>Expected an XML file with %1.</source>
        <translation>Erwartet: eine XML-Datei zu %1.</translation>
    </message>
    <message>
        <source>The mocks cannot be applied.</source>
        <translation>Die Mocks sind nicht anwendbar.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ManualWindow</name>
    <message>
        <source>Sandtable Manual</source>
        <translation>Sandtable-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::MapEditor</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Select and Drag</source>
        <translation>Auswählen und ziehen</translation>
    </message>
    <message>
        <source>Place Entities</source>
        <translation>Einheiten platzieren</translation>
    </message>
    <message>
        <source>Place Points</source>
        <translation>Punkte platzieren</translation>
    </message>
    <message>
        <source>Draw a Route</source>
        <translation>Route zeichnen</translation>
    </message>
    <message>
        <source>Draw an Area</source>
        <translation>Gebiet zeichnen</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Click to place: %1. Right-click for another kind. Esc ends.</source>
        <translation>Klick platziert: %1. Rechtsklick wählt eine andere Art. Esc beendet.</translation>
    </message>
    <message>
        <source>Click to place a point. Esc ends.</source>
        <translation>Klick platziert einen Punkt. Esc beendet.</translation>
    </message>
    <message>
        <source>Click each corner. Esc cancels.</source>
        <translation>Klicken Sie jede Ecke an. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Double-click or press Enter to finish. Backspace takes a corner back.</source>
        <translation>Doppelklick oder Eingabetaste schließt ab. Die Rücktaste nimmt eine Ecke zurück.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete a Corner of %1</source>
        <translation>Ecke von %1 löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>%1 is no longer in the text.</source>
        <translation>%1 steht nicht mehr im Text.</translation>
    </message>
    <message>
        <source>The last edit is still being checked. Try again in a moment.</source>
        <translation>Die letzte Änderung wird noch geprüft. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>&amp;Go to %1</source>
        <translation>&amp;Gehe zu %1</translation>
    </message>
    <message>
        <source>Delete This &amp;Corner</source>
        <translation>Diese E&amp;cke löschen</translation>
    </message>
    <message>
        <source>&amp;Delete All of %1</source>
        <translation>Alle von %1 &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>%1 &amp;löschen</translation>
    </message>
    <message>
        <source>Add &amp;Entity</source>
        <translation>&amp;Einheit hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Point</source>
        <translation>&amp;Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Move Here (Select an Entity First)</source>
        <translation>Hierher bewegen (zuerst eine Einheit wählen)</translation>
    </message>
    <message>
        <source>adds to plan %1</source>
        <translation>ergänzt den Plan %1</translation>
    </message>
    <message>
        <source>gives %1 a plan</source>
        <translation>gibt %1 einen Plan</translation>
    </message>
    <message>
        <source>&amp;Move Here</source>
        <translation>&amp;Hierher bewegen</translation>
    </message>
    <message>
        <source>Move &amp;to %1</source>
        <translation>&amp;Zu %1 bewegen</translation>
    </message>
    <message>
        <source>Move &amp;Along %1</source>
        <translation>E&amp;ntlang %1 bewegen</translation>
    </message>
    <message>
        <source>&amp;Behaviour of %1</source>
        <translation>&amp;Verhalten von %1</translation>
    </message>
    <message>
        <source>Run as &amp;Well</source>
        <translation>&amp;Zusätzlich ausführen</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message>
        <source>There Are No Plans, Trees or Graphs Yet</source>
        <translation>Es gibt noch keine Pläne, Bäume oder Graphen</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keines</translation>
    </message>
    <message>
        <source>Clear the Behaviour of %1</source>
        <translation>Verhalten von %1 entfernen</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Neutral</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::MapPanel</name>
    <message>
        <source>&amp;Map…</source>
        <translation>&amp;Karte…</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::MapView</name>
    <message>
        <source>Map of terrain pages</source>
        <translation>Karte der Geländekacheln</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Arrows pan, plus and minus zoom, N selects the next entity, and Space clicks the centre.</source>
        <translation>Die Pfeiltasten verschieben, Plus und Minus zoomen, N wählt die nächste Einheit, und die Leertaste klickt in die Mitte.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Follow the Selected Entity</source>
        <translation>Der ausgewählten Einheit folgen</translation>
    </message>
    <message>
        <source>Zoom Map to Fit</source>
        <translation>Karte einpassen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>x %L1  y %L2</source>
        <translation>x %L1  y %L2</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1  off the terrain</source>
        <translation>%1  außerhalb des Geländes</translation>
    </message>
    <message>
        <source>%1  no data</source>
        <translation>%1  keine Daten</translation>
    </message>
    <message>
        <source>%1  water, bed at %L2 m</source>
        <translation>%1  Wasser, Grund bei %L2 m</translation>
    </message>
    <message>
        <source>%1  height %L2 m</source>
        <translation>%1  Höhe %L2 m</translation>
    </message>
    <message>
        <source>Open a scenario to see its ground, places and entities.</source>
        <translation>Öffnen Sie ein Szenario, um sein Gelände, seine Orte und Einheiten zu sehen.</translation>
    </message>
    <message>
        <source>Click to pick a position. Esc cancels.</source>
        <translation>Klick wählt eine Position. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>&amp;Relief</source>
        <translation>&amp;Relief</translation>
    </message>
    <message>
        <source>&amp;Contour Lines</source>
        <translation>&amp;Höhenlinien</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Gitter</translation>
    </message>
    <message>
        <source>&amp;Page States</source>
        <translation>&amp;Kachelzustände</translation>
    </message>
    <message>
        <source>P&amp;oints, Routes and Areas</source>
        <translation>&amp;Punkte, Routen und Gebiete</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Beschriftungen</translation>
    </message>
    <message>
        <source>&amp;Trail of the Selected Entity</source>
        <translation>&amp;Spur der ausgewählten Einheit</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Kachel %1: %2</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Debu&amp;ggen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::MocksPanel</name>
    <message>
        <source>Mocks</source>
        <translation>Mocks</translation>
    </message>
    <message>
        <source>&amp;Mocks as a Scenario…</source>
        <translation>&amp;Mocks als Szenario…</translation>
    </message>
    <message>
        <source>Main tree</source>
        <translation>Hauptbaum</translation>
    </message>
    <message>
        <source>Choose the tree to run</source>
        <translation>Auszuführenden Baum wählen</translation>
    </message>
    <message>
        <source>Save these mocks as a scenario that includes the XML</source>
        <translation>Diese Mocks als Szenario speichern, das die XML-Datei einbindet</translation>
    </message>
    <message>
        <source>Choose the Main Tree</source>
        <translation>Hauptbaum wählen</translation>
    </message>
    <message>
        <source>Open or include a BehaviorTree.CPP file, and this lists the mocks that stand in for its leaves.</source>
        <translation>Öffnen Sie eine BehaviorTree.CPP-Datei oder binden Sie eine ein; dann stehen hier die Mocks für ihre Blätter.</translation>
    </message>
    <message>
        <source>This tree has only built-in nodes, so there is nothing to mock.</source>
        <translation>Dieser Baum hat nur eingebaute Knoten und braucht keine Mocks.</translation>
    </message>
    <message>
        <source>The tree to run is now %1.</source>
        <translation>Ausgeführt wird jetzt der Baum %1.</translation>
    </message>
    <message>
        <source>This file names no main tree. Choose one in the Mocks panel.</source>
        <translation>Diese Datei nennt keinen Hauptbaum. Wählen Sie einen im Bereich „Mocks“.</translation>
    </message>
    <message>
        <source>It cannot run until a known node stands in for %1. See the Mocks panel.</source>
        <translation>Ausführen geht erst, wenn ein bekannter Knoten für %1 einspringt. Siehe den Bereich „Mocks“.</translation>
    </message>
    <message>
        <source>Checking the text…</source>
        <translation>Text wird geprüft…</translation>
    </message>
    <message>
        <source>That is not a whole value. See to its quotes and parentheses.</source>
        <translation>Das ist kein vollständiger Wert. Prüfen Sie Anführungszeichen und Klammern.</translation>
    </message>
    <message>
        <source>Mock %1</source>
        <translation>Mock für %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 umkehren</translation>
    </message>
    <message>
        <source>&amp;Flip the Result	Space</source>
        <translation>Ergebnis &amp;umkehren	Leertaste</translation>
    </message>
    <message>
        <source>Mock %1 Apart</source>
        <translation>Eigener Mock für %1</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Save the XML first, so that a scenario can include it.</source>
        <translation>Speichern Sie zuerst die XML-Datei, damit ein Szenario sie einbinden kann.</translation>
    </message>
    <message>
        <source>Save the Mocks as a Scenario</source>
        <translation>Mocks als Szenario speichern</translation>
    </message>
    <message>
        <source>Scenarios (*.sand)</source>
        <translation>Szenarien (*.sand)</translation>
    </message>
    <message>
        <source>A scenario cannot have the name of an XML file.</source>
        <translation>Ein Szenario darf nicht wie eine XML-Datei heißen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Give Actions a Duration</source>
        <translation>Aktionen eine Dauer geben</translation>
    </message>
    <message>
        <source>Give %1 s to each action that would take time on a robot</source>
        <translation>Jeder Aktion, die auf einem Roboter Zeit bräuchte, %1 s geben</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::OtherRuns</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That run could not be made.</source>
        <translation>Dieser Lauf ließ sich nicht erzeugen.</translation>
    </message>
    <message>
        <source>Save Recor&amp;ding…</source>
        <translation>&amp;Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>Co&amp;mpare With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Only what agrees with the recording is shown: %1.</source>
        <translation>Gezeigt wird nur, was mit der Aufzeichnung übereinstimmt: %1.</translation>
    </message>
    <message>
        <source>There is no run.</source>
        <translation>Es gibt keinen Lauf.</translation>
    </message>
    <message>
        <source>Save the Recording</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Recordings (*%1)</source>
        <translation>Aufzeichnungen (*%1)</translation>
    </message>
    <message>
        <source>Saving the recording…</source>
        <translation>Aufzeichnung wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1, up to tick %2.</source>
        <translation>%1 bis Tick %2 gespeichert.</translation>
    </message>
    <message>
        <source>Replaying %1…</source>
        <translation>%1 wird abgespielt…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Opened the recording %1.</source>
        <translation>Aufzeichnung %1 geöffnet.</translation>
    </message>
    <message>
        <source>Recorded Edit</source>
        <translation>Aufgezeichnete Änderung</translation>
    </message>
    <message>
        <source>Compare This Run With</source>
        <translation>Diesen Lauf vergleichen mit</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Vergleich mit %1…</translation>
    </message>
    <message>
        <source>%1 could not be compared.</source>
        <translation>%1 ließ sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::OutlineModel</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>replaced by the host</source>
        <translation>vom Host ersetzt</translation>
    </message>
    <message>
        <source>Set in place of its default</source>
        <translation>Anstelle der Vorgabe gesetzt</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>Ausgeführt von %1</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>eingeklappt</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Shady trees</source>
        <translation>Shady-Bäume</translation>
    </message>
    <message>
        <source>Behaviour trees</source>
        <translation>Verhaltensbäume</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Ablagen</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::OutlinePanel</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Name, side or activity</source>
        <translation>Name, Seite, Zustand</translation>
    </message>
    <message>
        <source>Filter the scenario</source>
        <translation>Szenario filtern</translation>
    </message>
    <message>
        <source>Part of a name; or a side, a kind, or one of: moving, waiting, working, held, idle, failed, triggered</source>
        <translation>Teil eines Namens, eine Seite, eine Art oder eines von: unterwegs, wartet, arbeitet, aufgehalten, untätig, gescheitert, ausgelöst</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The scenario&apos;s entities, plans and places will be listed here. + adds one.</source>
        <translation>Hier erscheinen die Einheiten, Pläne und Orte des Szenarios. Mit + fügen Sie etwas hinzu.</translation>
    </message>
    <message>
        <source>Nothing passes the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::OutlineView</name>
    <message>
        <source>Entities and definitions</source>
        <translation>Einheiten und Definitionen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::OverridesNotice</name>
    <message>
        <source>Clear</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Start again with the seed and the defaults that are in the text</source>
        <translation>Mit dem Seed und den Vorgaben aus dem Text neu starten</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 = %2 (no such param)</source>
        <translation>%1 = %2 (kein solcher Parameter)</translation>
    </message>
    <message>
        <source>In place of the text&apos;s own: %1</source>
        <translation>Anstelle der Werte im Text: %1</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PageView</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PalettePanel</name>
    <message>
        <source>Type to insert</source>
        <translation>Tippen zum Einfügen</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Return adds the first</source>
        <translation>Eingabe fügt den ersten ein</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PlanCommands</name>
    <message>
        <source>&amp;Insert Statement</source>
        <translation>An&amp;weisung einfügen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>K&amp;ommentar</translation>
    </message>
    <message>
        <source>Add E&amp;lse</source>
        <translation>&amp;Sonst-Zweig hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles auswä&amp;hlen</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Into the Block Above</source>
        <translation>&amp;In den Block darüber</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Out of Its Block</source>
        <translation>&amp;Aus dem Block heraus</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>U&amp;nwrap</source>
        <translation>Aus&amp;packen</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>E&amp;xtract into a Plan…</source>
        <translation>In einen P&amp;lan auslagern…</translation>
    </message>
    <message>
        <source>&amp;Fold All</source>
        <translation>Alles e&amp;inklappen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Unf&amp;old All</source>
        <translation>Alles au&amp;fklappen</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>&amp;Wrap In</source>
        <translation>&amp;Umschließen mit</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umschließen</translation>
    </message>
    <message>
        <source>Ena&amp;ble</source>
        <translation>Ak&amp;tivieren</translation>
    </message>
    <message>
        <source>Disa&amp;ble</source>
        <translation>Deak&amp;tivieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Es wurde nichts eingefügt. %1</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The statement above holds no block.</source>
        <translation>Die Anweisung darüber enthält keinen Block.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PlanEditor</name>
    <message>
        <source>Plan Actions</source>
        <translation>Planaktionen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PlanPointer</name>
    <message>
        <source>What becomes of the task that this interrupts. Resumed, it carries on from where it was. Dropped, the plan goes on with the statement after it. Click to change.</source>
        <translation>Was aus der Aufgabe wird, die dieser Trigger unterbricht. Fortgesetzt macht sie weiter, wo sie war. Verworfen geht der Plan mit der Anweisung danach weiter. Klicken Sie zum Ändern.</translation>
    </message>
    <message>
        <source>A disabled statement cannot be moved. Enable it first.</source>
        <translation>Eine deaktivierte Anweisung lässt sich nicht verschieben. Aktivieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>1 statement</source>
        <translation>1 Anweisung</translation>
    </message>
    <message numerus="yes">
        <source>%n statements</source>
        <translation>
            <numerusform>%n Anweisung</numerusform>
            <numerusform>%n Anweisungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The text no longer has this plan. Undo brings it back.</source>
        <translation>Der Text enthält diesen Plan nicht mehr. „Rückgängig“ holt ihn zurück.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>What to do otherwise</source>
        <translation>Was sonst zu tun ist</translation>
    </message>
    <message>
        <source>What to do, such as: wait 5</source>
        <translation>Was zu tun ist, etwa: wait 5</translation>
    </message>
    <message>
        <source>Remove :resume</source>
        <translation>:resume entfernen</translation>
    </message>
    <message>
        <source>Add :resume</source>
        <translation>:resume hinzufügen</translation>
    </message>
    <message>
        <source>Change Statement</source>
        <translation>Anweisung ändern</translation>
    </message>
    <message>
        <source>Mend this in the text. Choose Text or Both above to see it.</source>
        <translation>Korrigieren Sie dies im Text. Wählen Sie dazu oben „Text“ oder „Beides“.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PluginMenu</name>
    <message>
        <source>&amp;Load Plugin…</source>
        <translation>Plugin &amp;laden…</translation>
    </message>
    <message>
        <source>Run a library that registers senses, tasks or terrain.</source>
        <translation>Eine Bibliothek ausführen, die Sensoren, Aufgaben oder Gelände registriert.</translation>
    </message>
    <message>
        <source>Load a Plugin That You Trust</source>
        <translation>Vertrauenswürdiges Plugin laden</translation>
    </message>
    <message>
        <source>Plugins (*.so);;All files (*)</source>
        <translation>Plugins (*.so);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The plugin %1 was not loaded.</source>
        <translation>Das Plugin %1 wurde nicht geladen.</translation>
    </message>
    <message>
        <source>Loaded %1. Restart the run to use it.</source>
        <translation>%1 geladen. Starten Sie den Lauf neu, um es zu verwenden.</translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <translation>%1 geladen.</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Pl&amp;ugins</source>
        <translation>&amp;Plugins</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ProblemBar</name>
    <message>
        <source>Show in the Text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>Give it a value</source>
        <translation>Wert vorgeben</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ProblemsPanel</name>
    <message>
        <source>The fix changes one line:</source>
        <translation>Die Korrektur ändert eine Zeile:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Next Pro&amp;blem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Schne&amp;llkorrektur</translation>
    </message>
    <message>
        <source>Alt+Return</source>
        <translation>Alt+Return</translation>
    </message>
    <message>
        <source>Errors %L1</source>
        <translation>Fehler %L1</translation>
    </message>
    <message>
        <source>Warnings %L1</source>
        <translation>Warnungen %L1</translation>
    </message>
    <message>
        <source>There are none of this kind.</source>
        <translation>Von dieser Art gibt es keine.</translation>
    </message>
    <message>
        <source>No problems. Errors and warnings appear here as you type.</source>
        <translation>Keine Probleme. Fehler und Warnungen erscheinen hier beim Tippen.</translation>
    </message>
    <message>
        <source>There are no problems.</source>
        <translation>Es gibt keine Probleme.</translation>
    </message>
    <message>
        <source>The text is still being checked.</source>
        <translation>Der Text wird noch geprüft.</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>Für diese Zeile gibt es keine Schnellkorrektur.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PropertiesPanel</name>
    <message>
        <source>%1, connection %2</source>
        <translation>%1, Verbindung %2</translation>
    </message>
    <message>
        <source>This form has a syntax error. Mend that in the text first.</source>
        <translation>Diese Form hat einen Syntaxfehler. Korrigieren Sie ihn zuerst im Text.</translation>
    </message>
    <message>
        <source>Select a statement, a node or a definition to change its values here.</source>
        <translation>Wählen Sie eine Anweisung, einen Knoten oder eine Definition, um hier die Werte zu ändern.</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Pick on Map</source>
        <translation>Auf der Karte wählen</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baukasten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Remove Value</source>
        <translation>Wert entfernen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Runs %1 until it ends.</source>
        <translation>Führt %1 bis zum Ende aus.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ResultsModel</name>
    <message>
        <source>No run-time error or deadlock</source>
        <translation>Kein Laufzeitfehler und keine Verklemmung</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Failed with %L1 of %L2 seeds</source>
        <translation>Bei %L1 von %L2 Seeds gescheitert</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It does not hold</source>
        <translation>Gilt nicht</translation>
    </message>
    <message>
        <source>The time is up</source>
        <translation>Die Zeit ist abgelaufen</translation>
    </message>
    <message>
        <source>The run ended first</source>
        <translation>Der Lauf endete vorher</translation>
    </message>
    <message>
        <source>It was destroyed first</source>
        <translation>Wurde vorher zerstört</translation>
    </message>
    <message>
        <source>It matches no entity</source>
        <translation>Trifft auf keine Einheit zu</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>%L1 weitere zeigen</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Testergebnisse</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::RunBar</name>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Run or pause (F5)</source>
        <translation>Ausführen oder pausieren (F5)</translation>
    </message>
    <message>
        <source>Step &amp;Tick</source>
        <translation>Einen &amp;Tick weiter</translation>
    </message>
    <message>
        <source>Step tick</source>
        <translation>Tick weiter</translation>
    </message>
    <message>
        <source>Run one tick (F8)</source>
        <translation>Einen Tick ausführen (F8)</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Go back to tick 0, with the text as it is now (Shift+F5)</source>
        <translation>Zurück zu Tick 0, mit dem aktuellen Text (Umschalt+F5)</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Simulated seconds in a real one. The result is the same at any speed.</source>
        <translation>Simulierte Sekunden je realer Sekunde. Das Ergebnis ist bei jedem Tempo gleich.</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Checking the text…</source>
        <translation>Text wird geprüft…</translation>
    </message>
    <message>
        <source>The text has errors. Problems lists them.</source>
        <translation>Der Text hat Fehler. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Press F5 to run.</source>
        <translation>F5 startet den Lauf.</translation>
    </message>
    <message>
        <source>Creating the world…</source>
        <translation>Die Welt wird erzeugt…</translation>
    </message>
    <message>
        <source>Inside tick %1, before %2.</source>
        <translation>Mitten in Tick %1, vor „%2“.</translation>
    </message>
    <message>
        <source>Nothing more can happen. F5 runs it again.</source>
        <translation>Es kann nichts mehr geschehen. F5 startet erneut.</translation>
    </message>
    <message>
        <source>The clock is waiting for terrain to be read.</source>
        <translation>Die Uhr wartet, bis Gelände gelesen ist.</translation>
    </message>
    <message>
        <source>An error stopped %1. See the Log.</source>
        <translation>Ein Fehler hat %1 angehalten. Siehe Protokoll.</translation>
    </message>
    <message>
        <source>The duration is over: Insert &gt; Settings changes it. F5 runs it again.</source>
        <translation>Die Dauer ist um; Einfügen &gt; Einstellungen ändert sie. F5 startet erneut.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::RunController</name>
    <message>
        <source>It cannot run: there is an error.</source>
        <translation>Ausführen nicht möglich: Es gibt einen Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot run: there are %n errors.</source>
        <translation>
            <numerusform>Ausführen nicht möglich: Es gibt %n Fehler.</numerusform>
            <numerusform>Ausführen nicht möglich: Es gibt %n Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has ended. Run or Restart begins it again.</source>
        <translation>Der Lauf ist beendet. „Start“ oder „Neustart“ beginnt ihn von vorn.</translation>
    </message>
    <message>
        <source>Checking the text…</source>
        <translation>Text wird geprüft…</translation>
    </message>
    <message>
        <source>There is nothing to go back to yet.</source>
        <translation>Es gibt noch nichts, wohin man zurückgehen könnte.</translation>
    </message>
    <message>
        <source>Select the entity whose statements you want to step through.</source>
        <translation>Wählen Sie die Einheit, deren Anweisungen Sie schrittweise ausführen möchten.</translation>
    </message>
    <message>
        <source>Nothing here runs in the text of this run.</source>
        <translation>Im Text dieses Laufs wird hier nichts ausgeführt.</translation>
    </message>
    <message>
        <source>That cannot be done here: %1.</source>
        <translation>Das geht hier nicht: %1.</translation>
    </message>
    <message>
        <source>The world has stopped: %1</source>
        <translation>Die Welt wurde gestoppt: %1</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::RunOpener</name>
    <message>
        <source>There is no %1 on this tick.</source>
        <translation>%1 gibt es in diesem Tick nicht.</translation>
    </message>
    <message>
        <source>The run ends before tick %1.</source>
        <translation>Der Lauf endet vor Tick %1.</translation>
    </message>
    <message>
        <source>%1 is destroyed on the next tick.</source>
        <translation>%1 wird im nächsten Tick zerstört.</translation>
    </message>
    <message>
        <source>This is the run with seed %1.</source>
        <translation>Dies ist der Lauf mit Seed %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That run could not be made: %1</source>
        <translation>Dieser Lauf ließ sich nicht erzeugen: %1</translation>
    </message>
    <message>
        <source>Restart With See&amp;d…</source>
        <translation>Mit See&amp;d neu starten…</translation>
    </message>
    <message>
        <source>The text has errors, so that run cannot be opened.</source>
        <translation>Der Text hat Fehler, daher lässt sich dieser Lauf nicht öffnen.</translation>
    </message>
    <message>
        <source>Running up to tick %1…</source>
        <translation>Ausführung bis Tick %1…</translation>
    </message>
    <message>
        <source>Restart With Seed</source>
        <translation>Mit Seed neu starten</translation>
    </message>
    <message>
        <source>Seed, or nothing for the scenario&apos;s own:</source>
        <translation>Seed, oder leer für den des Szenarios:</translation>
    </message>
    <message>
        <source>%1 is not a seed. A seed is a whole number from 0.</source>
        <translation>%1 ist kein Seed. Ein Seed ist eine ganze Zahl ab 0.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SearchBox</name>
    <message>
        <source>Find in diagram</source>
        <translation>Im Diagramm suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Session</name>
    <message>
        <source>That text has been deleted since the run began.</source>
        <translation>Dieser Text wurde seit Beginn des Laufs gelöscht.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ShadyEditor</name>
    <message>
        <source>This tree has no nodes yet. Press + Node to add its root.</source>
        <translation>Dieser Baum hat noch keine Knoten. Mit „+ Knoten“ legen Sie die Wurzel an.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Extract Rows into a Node…</source>
        <translation>Zeilen in einen Knoten auslagern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit Priority</source>
        <translation>Priorität bearbeiten</translation>
    </message>
    <message>
        <source>Shift+Return</source>
        <translation>Shift+Return</translation>
    </message>
    <message>
        <source>Edit Trigger</source>
        <translation>Trigger bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Edit Call</source>
        <translation>Aufruf bearbeiten</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Edit Description</source>
        <translation>Beschreibung bearbeiten</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Auslagern</translation>
    </message>
    <message>
        <source>Call a Node</source>
        <translation>Knoten aufrufen</translation>
    </message>
    <message>
        <source>New Node</source>
        <translation>Neuer Knoten</translation>
    </message>
    <message>
        <source>Call a New Node</source>
        <translation>Neuen Knoten aufrufen</translation>
    </message>
    <message>
        <source>Change Description</source>
        <translation>Beschreibung ändern</translation>
    </message>
    <message>
        <source>Select the node that is to get the row.</source>
        <translation>Wählen Sie den Knoten, der die Zeile erhalten soll.</translation>
    </message>
    <message>
        <source>Only a node, a connection, a sense or a statement can go here.</source>
        <translation>Hierher passt nur ein Knoten, eine Verbindung, ein Sensor oder eine Anweisung.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 aufrufen</translation>
    </message>
    <message>
        <source>This row calls %1 already.</source>
        <translation>Diese Zeile ruft %1 bereits auf.</translation>
    </message>
    <message>
        <source>A row goes in a node.</source>
        <translation>Eine Zeile gehört in einen Knoten.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Move Here</source>
        <translation>Hierher verschieben</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Nodes are placed automatically. Drop one on a row to have that row call it.</source>
        <translation>Knoten werden automatisch angeordnet. Legen Sie einen auf einer Zeile ab, damit diese ihn aufruft.</translation>
    </message>
    <message>
        <source>Set the Trigger</source>
        <translation>Trigger setzen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::StackPanel</name>
    <message>
        <source>Execution stack</source>
        <translation>Ausführungsstapel</translation>
    </message>
    <message>
        <source>This entity is running nothing. A graph gives it work during these steps: %1.</source>
        <translation>Diese Einheit führt nichts aus. Ein Graph gibt ihr in diesen Schritten Arbeit: %1.</translation>
    </message>
    <message>
        <source>Run (F5) or step a tick to see what this entity is doing.</source>
        <translation>Starten Sie (F5) oder gehen Sie einen Tick weiter, um zu sehen, was diese Einheit tut.</translation>
    </message>
    <message>
        <source>This entity is running nothing. A (run NAME) option, an order or a step of a graph would give it work.</source>
        <translation>Diese Einheit führt nichts aus. Eine Option (run NAME), ein Befehl oder ein Schritt eines Graphen gäbe ihr Arbeit.</translation>
    </message>
    <message>
        <source>The trigger now has :resume. Run the new text to see it.</source>
        <translation>Der Trigger hat jetzt :resume. Führen Sie den neuen Text aus, um es zu sehen.</translation>
    </message>
    <message>
        <source>With :resume, the task would carry on afterwards.</source>
        <translation>Mit :resume ginge die Aufgabe danach weiter.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Add :resume</source>
        <translation>:resume hinzufügen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::StatusBar</name>
    <message>
        <source>Show Problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>1 entity</source>
        <translation>1 Einheit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entities</source>
        <translation>
            <numerusform>%Ln Einheit</numerusform>
            <numerusform>%Ln Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>1 tick a second</source>
        <translation>1 Tick pro Sekunde</translation>
    </message>
    <message>
        <source>%L1 ticks a second</source>
        <translation>%L1 Ticks pro Sekunde</translation>
    </message>
    <message>
        <source>History %L1 of %L2 MB</source>
        <translation>Verlauf %L1 von %L2 MB</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepChart</name>
    <message>
        <source>%1
Click to open the run with %2.</source>
        <translation>%1
Klick öffnet den Lauf mit %2.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepForm</name>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>One seed, or a range such as 1..100</source>
        <translation>Ein Seed oder ein Bereich wie 1..100</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>The values to give %1, with commas between them</source>
        <translation>Die Werte für %1, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>give one seed, or a rising range such as 1..100</source>
        <translation>geben Sie einen Seed oder einen aufsteigenden Bereich wie 1..100 an</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepHistogram</name>
    <message>
        <source>Runs by %1, for all values together</source>
        <translation>Läufe nach %1, alle Werte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln runs</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepPanel</name>
    <message>
        <source>Debug first</source>
        <translation>Ersten debuggen</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>The sweep could not be run: %1</source>
        <translation>Die Versuchsreihe ließ sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>Start the debugger&apos;s run with the first seed and the first of each param&apos;s values</source>
        <translation>Den Lauf im Debugger mit dem ersten Seed und dem ersten Wert jedes Parameters starten</translation>
    </message>
    <message>
        <source>Open the next run that had an error, at that error</source>
        <translation>Den nächsten fehlerhaften Lauf an seinem Fehler öffnen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>The measure to chart</source>
        <translation>Die darzustellende Messgröße</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>The param to plot it against</source>
        <translation>Der Parameter, über dem sie aufgetragen wird</translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation>Fortschritt der Versuchsreihe</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Run S&amp;weep</source>
        <translation>&amp;Versuchsreihe ausführen</translation>
    </message>
    <message>
        <source>Sweep as CSV…</source>
        <translation>Versuchsreihe als CSV…</translation>
    </message>
    <message>
        <source>The text is still being checked.</source>
        <translation>Der Text wird noch geprüft.</translation>
    </message>
    <message>
        <source>The text has errors, so it cannot be swept.</source>
        <translation>Der Text hat Fehler, daher ist keine Versuchsreihe möglich.</translation>
    </message>
    <message>
        <source>It cannot be swept: %1.</source>
        <translation>Keine Versuchsreihe möglich: %1.</translation>
    </message>
    <message>
        <source>That is %L1 runs, and the window keeps %L2 at most. Use sandtable-cli sweep.</source>
        <translation>Das sind %L1 Läufe; das Fenster fasst höchstens %L2. Verwenden Sie sandtable-cli sweep.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>1 run had an error</source>
        <translation>1 Lauf mit Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln runs had errors</source>
        <translation>
            <numerusform>%Ln Lauf mit Fehler</numerusform>
            <numerusform>%Ln Läufe mit Fehlern</numerusform>
        </translation>
    </message>
    <message>
        <source>No run has a value for this measure.</source>
        <translation>Kein Lauf hat einen Wert für diese Messgröße.</translation>
    </message>
    <message>
        <source>Give seeds, and for any param some values with commas between them. Then run the sweep.</source>
        <translation>Geben Sie Seeds an und für beliebige Parameter Werte, durch Kommas getrennt. Starten Sie dann die Versuchsreihe.</translation>
    </message>
    <message>
        <source>A sweep charts results that are numbers. Write one, such as (measure took (time)), and perhaps a param to vary.</source>
        <translation>Eine Versuchsreihe stellt Zahlenergebnisse dar. Schreiben Sie eines, etwa (measure took (time)), und vielleicht einen Parameter zum Variieren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>Reihe starten</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 von %L2 Läufen</translation>
    </message>
    <message>
        <source>The text has changed since this sweep, so a run that you open may differ.</source>
        <translation>Der Text wurde seit dieser Versuchsreihe geändert; ein geöffneter Lauf kann abweichen.</translation>
    </message>
    <message>
        <source>Cancelled after %L1 of %L2 runs.</source>
        <translation>Nach %L1 von %L2 Läufen abgebrochen.</translation>
    </message>
    <message>
        <source>1 run.</source>
        <translation>1 Lauf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln runs. Click one to debug it; rings are outliers.</source>
        <translation>
            <numerusform>%Ln Lauf. Klick debuggt ihn.</numerusform>
            <numerusform>%Ln Läufe. Klick debuggt einen; Ringe: Ausreißer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Sweep</source>
        <translation>Versuchsreihe exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepPlot</name>
    <message>
        <source>%1 against %2: means with 95% confidence</source>
        <translation>%1 über %2: Mittelwerte mit 95-%-Konfidenzintervall</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1, after an error: %2</source>
        <translation>%1, nach einem Fehler: %2</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1, ein Ausreißer</translation>
    </message>
    <message>
        <source>%1: %2
Click for the histogram of these runs alone.</source>
        <translation>%1: %2
Klick zeigt das Histogramm nur dieser Läufe.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TaskStrip</name>
    <message>
        <source>Selected task</source>
        <translation>Ausgewählte Aufgabe</translation>
    </message>
    <message>
        <source>Target handler: %1. Current: %2. Default: %3.</source>
        <translation>Ziel-Handler: %1. Aktuell: %2. Vorgabe: %3.</translation>
    </message>
    <message>
        <source>It ended on this tick. Its plan goes on in the next.</source>
        <translation>Sie endete in diesem Tick. Ihr Plan geht im nächsten weiter.</translation>
    </message>
    <message>
        <source>It waits for its child task to end.</source>
        <translation>Sie wartet auf das Ende ihrer Unteraufgabe.</translation>
    </message>
    <message>
        <source>The world is carrying it out. It takes no turns until that ends.</source>
        <translation>Die Welt führt sie aus. Bis dahin kommt sie nicht an die Reihe.</translation>
    </message>
    <message>
        <source>It had its turn on this tick, and waits for nothing.</source>
        <translation>Sie war in diesem Tick an der Reihe und wartet auf nichts.</translation>
    </message>
    <message>
        <source>It waits for its turn.</source>
        <translation>Sie wartet, bis sie an der Reihe ist.</translation>
    </message>
    <message>
        <source>No parent.</source>
        <translation>Keine Oberaufgabe.</translation>
    </message>
    <message>
        <source>Parent: %1.</source>
        <translation>Oberaufgabe: %1.</translation>
    </message>
    <message>
        <source>No children.</source>
        <translation>Keine Unteraufgaben.</translation>
    </message>
    <message>
        <source>Children: %1.</source>
        <translation>Unteraufgaben: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Choose a task to see what it waits for, its handlers and its source.</source>
        <translation>Wählen Sie eine Aufgabe, um zu sehen, worauf sie wartet, sowie ihre Handler und ihren Quelltext.</translation>
    </message>
    <message>
        <source>Handlers: the first</source>
        <translation>Handler: der erste,</translation>
    </message>
    <message>
        <source>that is not idle</source>
        <translation>der nicht ruht</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>runs here</source>
        <translation>läuft hier</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TerrainList</name>
    <message>
        <source>Pages and queues</source>
        <translation>Kacheln und Warteschlangen</translation>
    </message>
    <message>
        <source>Pages are listed here once an entity needs one.</source>
        <translation>Kacheln erscheinen hier, sobald eine Einheit eine braucht.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TerrainModel</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced on tick %1</source>
        <translation>In Tick %1 ersetzt</translation>
    </message>
    <message>
        <source>Replaced on tick %1 by the request at %2</source>
        <translation>In Tick %1 durch die Anforderung bei %2 ersetzt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Aufgehalten</translation>
    </message>
    <message>
        <source>A mover stops at the edge of a missing page</source>
        <translation>Bewegung stoppt am Rand einer fehlenden Kachel</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Need outranks prediction</source>
        <translation>Bedarf geht vor Vorhersage</translation>
    </message>
    <message>
        <source>Creation queue</source>
        <translation>Wartende Erzeugungen</translation>
    </message>
    <message>
        <source>Checked each tick, in order</source>
        <translation>In jedem Tick der Reihe nach geprüft</translation>
    </message>
    <message>
        <source>Set-location queue</source>
        <translation>Wartende set-location</translation>
    </message>
    <message>
        <source>At most one for each entity</source>
        <translation>Höchstens eine je Einheit</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>A page that is stood on always stays</source>
        <translation>Eine betretene Kachel bleibt immer</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>The least recently used goes first</source>
        <translation>Die am längsten ungenutzte geht zuerst</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>on tick %1</source>
        <translation>in Tick %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln on it</source>
        <translation>
            <numerusform>%Ln darauf</numerusform>
            <numerusform>%Ln darauf</numerusform>
        </translation>
    </message>
    <message>
        <source>used on tick %1</source>
        <translation>genutzt in Tick %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>page %1 in %2</source>
        <translation>Kachel %1 in %2</translation>
    </message>
    <message>
        <source>an entity</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>Loaded before the start for %1</source>
        <translation>Vor dem Start geladen für %1</translation>
    </message>
    <message>
        <source>Needed for a creation by %1</source>
        <translation>Benötigt für eine Erzeugung durch %1</translation>
    </message>
    <message>
        <source>Needed for a set-location of %1</source>
        <translation>Benötigt für ein set-location von %1</translation>
    </message>
    <message>
        <source>Needed by %1, to move on</source>
        <translation>Von %1 zum Weiterkommen benötigt</translation>
    </message>
    <message>
        <source>Needed for a height query by %1</source>
        <translation>Benötigt für eine Höhenabfrage durch %1</translation>
    </message>
    <message>
        <source>Predicted for %1 by the preloader</source>
        <translation>Für %1 im Voraus geladen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TerrainPanel</name>
    <message>
        <source>The clock waited for terrain to be read or searched</source>
        <translation>Die Uhr wartete, bis Gelände gelesen oder durchsucht war</translation>
    </message>
    <message>
        <source>Pages of %1, latency %2</source>
        <translation>Kacheln zu %1, Latenz %2</translation>
    </message>
    <message>
        <source>This ground is endless and flat, so it has no pages. Add (terrain (generated 1)) to see them load.</source>
        <translation>Dieses Gelände ist endlos und flach, hat also keine Kacheln. Fügen Sie (terrain (generated 1)) hinzu, um sie laden zu sehen.</translation>
    </message>
    <message>
        <source>The pages of a scenario&apos;s terrain appear here, with who asked for each and what waits for one.</source>
        <translation>Hier erscheinen die Geländekacheln eines Szenarios, wer sie angefordert hat und was auf sie wartet.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TestsPanel</name>
    <message>
        <source>Verdicts</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Once the tests have run, each expectation&apos;s verdict appears here. One looks like this: (expect arrives (of truck) (eventually (in-area yard)))</source>
        <translation>Nach dem Testlauf steht hier das Ergebnis jeder Erwartung. Ein Beispiel: (expect arrives (of truck) (eventually (in-area yard)))</translation>
    </message>
    <message>
        <source>The tests could not be run: %1</source>
        <translation>Die Tests ließen sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>One seed, or a range such as 1..100</source>
        <translation>Ein Seed oder ein Bereich wie 1..100</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>Only check the expectations, which is quickest</source>
        <translation>Nur die Erwartungen prüfen; das geht am schnellsten</translation>
    </message>
    <message>
        <source>Also count what runs, and tint the text and the diagrams</source>
        <translation>Außerdem zählen, was läuft, und Text und Diagramme einfärben</translation>
    </message>
    <message>
        <source>Also measure where simulated and real time go</source>
        <translation>Außerdem messen, wo simulierte und reale Zeit bleibt</translation>
    </message>
    <message>
        <source>Progress of the tests</source>
        <translation>Fortschritt der Tests</translation>
    </message>
    <message>
        <source>Run T&amp;ests</source>
        <translation>T&amp;ests ausführen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Tint by Co&amp;verage</source>
        <translation>Nach Ab&amp;deckung einfärben</translation>
    </message>
    <message>
        <source>Give one seed, or a rising range such as 1..100.</source>
        <translation>Geben Sie einen Seed oder einen aufsteigenden Bereich wie 1..100 an.</translation>
    </message>
    <message>
        <source>Checking the text…</source>
        <translation>Text wird geprüft…</translation>
    </message>
    <message>
        <source>The text has errors, so it cannot be tested.</source>
        <translation>Der Text hat Fehler und lässt sich daher nicht testen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run tests</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>%L1 of %L2 seeds</source>
        <translation>%L1 von %L2 Seeds</translation>
    </message>
    <message>
        <source>The text has changed since these tests.</source>
        <translation>Der Text wurde seit diesen Tests geändert.</translation>
    </message>
    <message>
        <source>Cancelled after %L1 of %L2 seeds.</source>
        <translation>Nach %L1 von %L2 Seeds abgebrochen.</translation>
    </message>
    <message>
        <source>Failed: the scenario expects nothing.</source>
        <translation>Gescheitert: Das Szenario erwartet nichts.</translation>
    </message>
    <message>
        <source>All %L1 tests passed.</source>
        <translation>Alle %L1 Tests bestanden.</translation>
    </message>
    <message>
        <source>%L1 of %L2 tests failed.</source>
        <translation>%L1 von %L2 Tests gescheitert.</translation>
    </message>
    <message>
        <source>That text has been deleted since the tests.</source>
        <translation>Dieser Text wurde seit den Tests gelöscht.</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>Mit %1: %2</translation>
    </message>
    <message>
        <source>Only seed %1 ran; 1..%1 is a range.</source>
        <translation>Nur Seed %1 lief; 1..%1 ist ein Bereich.</translation>
    </message>
    <message>
        <source>Only seed %1 ran.</source>
        <translation>Nur Seed %1 lief.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TextEditor</name>
    <message>
        <source>Text of %1</source>
        <translation>Text von %1</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Drag Text</source>
        <translation>Text ziehen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TextPane</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles auswä&amp;hlen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Weitersuche&amp;n</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erse&amp;tzen…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Gehe zu &amp;Zeile…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Go to &amp;Matching Parenthesis</source>
        <translation>Zur passen&amp;den Klammer</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>Verv&amp;ollständigen</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>Toggle Comme&amp;nt</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Format F&amp;ile</source>
        <translation>Datei &amp;formatieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Größere Sc&amp;hrift</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>&amp;Ein- oder aufklappen</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Fold or Unfold &amp;All</source>
        <translation>&amp;Alles ein- oder aufklappen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+.</source>
        <translation>Ctrl+Shift+.</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line, from 1 to %L1:</source>
        <translation>Zeile, von 1 bis %L1:</translation>
    </message>
    <message>
        <source>XML files keep their own layout.</source>
        <translation>XML-Dateien behalten ihre eigene Formatierung.</translation>
    </message>
    <message>
        <source>A file with a syntax error cannot be formatted.</source>
        <translation>Eine Datei mit Syntaxfehler lässt sich nicht formatieren.</translation>
    </message>
    <message>
        <source>Format File</source>
        <translation>Datei formatieren</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TimelinePanel</name>
    <message>
        <source>Add P&amp;lot…</source>
        <translation>&amp;Kurve hinzufügen…</translation>
    </message>
    <message>
        <source>Add plot</source>
        <translation>Neue Kurve</translation>
    </message>
    <message>
        <source>Plot a variable or any expression of the selected entity</source>
        <translation>Eine Variable oder einen Ausdruck der ausgewählten Einheit als Kurve zeigen</translation>
    </message>
    <message>
        <source>Show More Ticks</source>
        <translation>Mehr Ticks zeigen</translation>
    </message>
    <message>
        <source>Show Fewer Ticks</source>
        <translation>Weniger Ticks zeigen</translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation>Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>Recorded to tick %1</source>
        <translation>Aufgezeichnet bis Tick %1</translation>
    </message>
    <message>
        <source>Add a Plot</source>
        <translation>Kurve hinzufügen</translation>
    </message>
    <message>
        <source>A variable, or an expression such as (distance-to depot):</source>
        <translation>Eine Variable oder ein Ausdruck wie (distance-to depot):</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TimelineView</name>
    <message>
        <source>%1 on tick %2</source>
        <translation>%1 in Tick %2</translation>
    </message>
    <message>
        <source>From %1. Double-click to see why it sent this.</source>
        <translation>Von %1. Ein Doppelklick zeigt, warum es gesendet wurde.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Held for a page</source>
        <translation>Wegen einer Kachel aufgehalten</translation>
    </message>
    <message>
        <source>%1 from tick %2 to %3</source>
        <translation>%1 von Tick %2 bis %3</translation>
    </message>
    <message>
        <source>In the block of a trigger</source>
        <translation>Im Block eines Triggers</translation>
    </message>
    <message>
        <source>Suspended meanwhile: %1</source>
        <translation>Währenddessen unterbrochen: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Left and right move through time, up and down choose an entity, plus and minus zoom.</source>
        <translation>Links und Rechts bewegen durch die Zeit, Auf und Ab wählen eine Einheit, Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>Run (F5), and each entity&apos;s tasks appear here. Drag to go back to any tick.</source>
        <translation>Nach dem Start (F5) erscheinen hier die Aufgaben jeder Einheit. Ziehen führt zu jedem Tick zurück.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>On tick %1</source>
        <translation>In Tick %1</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TreeEditor</name>
    <message>
        <source>This tree is empty. Type the name of its first node, or drag one from the palette.</source>
        <translation>Dieser Baum ist leer. Tippen Sie den Namen des ersten Knotens, oder ziehen Sie einen aus der Palette.</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Turn the Tree</source>
        <translation>Baum drehen</translation>
    </message>
    <message>
        <source>Lay the tree out from the left, from the top or as a list</source>
        <translation>Den Baum von links, von oben oder als Liste anordnen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add Node After</source>
        <translation>Knoten danach hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>Ein- oder aufklappen</translation>
    </message>
    <message>
        <source>Move into the Branch Before</source>
        <translation>In den Zweig davor verschieben</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Move out of Its Branch</source>
        <translation>Aus dem Zweig heraus verschieben</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Change To</source>
        <translation>Ändern in</translation>
    </message>
    <message>
        <source>Wrap In</source>
        <translation>Umschließen mit</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umschließen</translation>
    </message>
    <message>
        <source>Change Node</source>
        <translation>Knoten ändern</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Move Here</source>
        <translation>Hierher verschieben</translation>
    </message>
    <message>
        <source>Drop it on a branch, or beside another node.</source>
        <translation>Legen Sie ihn auf einem Zweig oder neben einem anderen Knoten ab.</translation>
    </message>
    <message>
        <source>Add a Child</source>
        <translation>Kind hinzufügen</translation>
    </message>
    <message>
        <source>Only a tree node can go here.</source>
        <translation>Hierher passt nur ein Baumknoten.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Show Ports</source>
        <translation>Ports zeigen</translation>
    </message>
    <message>
        <source>Show the ports on the cards, or hide them to see more of the tree</source>
        <translation>Die Ports auf den Karten zeigen, oder ausblenden, um mehr vom Baum zu sehen</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Open the Subtree</source>
        <translation>Teilbaum öffnen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Extract Subtree…</source>
        <translation>Teilbaum auslagern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Set Port</source>
        <translation>Port setzen</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Anderer…</translation>
    </message>
    <message>
        <source>Set Condition</source>
        <translation>Bedingung setzen</translation>
    </message>
    <message>
        <source>Change To…</source>
        <translation>Ändern in…</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrollknoten</translation>
    </message>
    <message>
        <source>Decorator</source>
        <translation>Dekorator</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TriggersPanel</name>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>This entity has no triggers. A (when …) or (whenever …) in a plan that it runs will show here.</source>
        <translation>Diese Einheit hat keine Trigger. Ein (when …) oder (whenever …) in einem Plan, den sie ausführt, erscheint hier.</translation>
    </message>
    <message>
        <source>The plan has not reached it, so it is not tested.</source>
        <translation>Der Plan hat ihn noch nicht erreicht, daher wird er nicht geprüft.</translation>
    </message>
    <message>
        <source>Armed on this tick, and first tested on the next.</source>
        <translation>In diesem Tick scharf geschaltet; erste Prüfung im nächsten.</translation>
    </message>
    <message>
        <source>Its condition is false. It last fired on tick %1.</source>
        <translation>Die Bedingung ist falsch. Zuletzt ausgelöst in Tick %1.</translation>
    </message>
    <message>
        <source>Its condition has not held since it was armed on tick %1.</source>
        <translation>Die Bedingung galt nie, seit er in Tick %1 scharf geschaltet wurde.</translation>
    </message>
    <message>
        <source>Fired on tick %1. Its condition must turn false before it can fire again.</source>
        <translation>Ausgelöst in Tick %1. Die Bedingung muss falsch werden, bevor er erneut auslösen kann.</translation>
    </message>
    <message>
        <source>Not tested while a block with a priority above %1 is on the stack.</source>
        <translation>Wird nicht geprüft, solange ein Block mit einer Priorität über %1 auf dem Stapel liegt.</translation>
    </message>
    <message>
        <source>Fired on tick %1. Its block is on the stack.</source>
        <translation>Ausgelöst in Tick %1. Sein Block liegt auf dem Stapel.</translation>
    </message>
    <message>
        <source>Fired on tick %1. A when fires only once.</source>
        <translation>Ausgelöst in Tick %1. Ein when löst nur einmal aus.</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::UsesPanel</name>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Put the cursor on a name and choose Edit &gt; Find Uses to list them here.</source>
        <translation>Setzen Sie den Cursor auf einen Namen und wählen Sie „Bearbeiten &gt; Verwendungen suchen“.</translation>
    </message>
    <message>
        <source>Defined</source>
        <translation>Definiert</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>%1, the first %2</source>
        <translation>%1, die ersten %2</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ValueField</name>
    <message>
        <source>Show the Choices</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Pick on Map</source>
        <translation>Auf der Karte wählen</translation>
    </message>
    <message>
        <source>Build It in Properties</source>
        <translation>Unter „Details“ zusammenstellen</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>This needs a value.</source>
        <translation>Hier fehlt ein Wert.</translation>
    </message>
    <message>
        <source>Click the position on the map. Escape cancels.</source>
        <translation>Klicken Sie die Position auf der Karte an. Esc bricht ab.</translation>
    </message>
    <message>
        <source>A node of your own</source>
        <translation>Ein eigener Knoten</translation>
    </message>
    <message>
        <source>For example: fuel &lt; 10 and not in-area camp</source>
        <translation>Zum Beispiel: fuel &lt; 10 and not in-area camp</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::VariablesModel</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Each entity has its own</source>
        <translation>Jede Einheit hat eigene</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>Globale Variablen</translation>
    </message>
    <message>
        <source>One for the world</source>
        <translation>Einmal pro Welt</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Built-in senses</source>
        <translation>Eingebaute Sensoren</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>%1 = %2 %3</source>
        <translation>%1 = %2 %3</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>by hand, tick %1</source>
        <translation>von Hand, Tick %1</translation>
    </message>
    <message>
        <source>first value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>%1, tick %2</source>
        <translation>%1, Tick %2</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>Blackboard</translation>
    </message>
    <message>
        <source>Click an entry for its history</source>
        <translation>Klick zeigt den Verlauf</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::VariablesPanel</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>&amp;Who Wrote It?</source>
        <translation>&amp;Wer hat sie geschrieben?</translation>
    </message>
    <message>
        <source>&amp;Set…</source>
        <translation>&amp;Setzen…</translation>
    </message>
    <message>
        <source>&amp;Break When It Changes</source>
        <translation>Bei Änderung &amp;anhalten</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>Als &amp;Kurve zeigen</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::WelcomePage</name>
    <message>
        <source>Write what entities do, watch them do it, and see why.</source>
        <translation>Schreiben, was Einheiten tun. Zusehen. Verstehen, warum.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>BehaviorTree.CPP and Nav2 files (.xml, .btproj) open as they are.</source>
        <translation>BehaviorTree.CPP- und Nav2-Dateien (.xml, .btproj) lassen sich direkt öffnen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Open one and press F5. It is your own copy, so change anything.</source>
        <translation>Öffnen Sie eines und drücken Sie F5. Es ist Ihre eigene Kopie: Ändern Sie, was Sie möchten.</translation>
    </message>
    <message>
        <source>Scenarios that you open or save appear here. You can also drop a file on this window.</source>
        <translation>Szenarien, die Sie öffnen oder speichern, erscheinen hier. Sie können auch eine Datei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::WhyPanel</name>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>Warum nicht</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Go back to the tick on which this began</source>
        <translation>Zu dem Tick zurückgehen, in dem dies begann</translation>
    </message>
    <message>
        <source>Why &amp;Not This Statement?</source>
        <translation>Warum &amp;nicht diese Anweisung?</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>Waru&amp;m?</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Pause (F5) to see why this entity does what it does.</source>
        <translation>Pausieren Sie (F5), um zu sehen, warum diese Einheit tut, was sie tut.</translation>
    </message>
    <message>
        <source>Run (F5) or step a tick (F8), and this says why the entity did what it did.</source>
        <translation>Starten Sie (F5) oder gehen Sie einen Tick weiter (F8); dann steht hier, warum die Einheit so gehandelt hat.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird ermittelt…</translation>
    </message>
    <message>
        <source>Order %1 from %2</source>
        <translation>Befehl %1 von %2</translation>
    </message>
    <message>
        <source>Signal %1 from %2</source>
        <translation>Signal %1 von %2</translation>
    </message>
    <message>
        <source>Message %1 from %2</source>
        <translation>Nachricht %1 von %2</translation>
    </message>
    <message>
        <source>one that has gone</source>
        <translation>einer nicht mehr vorhandenen Einheit</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Began on tick %1</source>
        <translation>Begann in Tick %1</translation>
    </message>
    <message>
        <source>This statement is not in the text of this run.</source>
        <translation>Diese Anweisung steht nicht im Text dieses Laufs.</translation>
    </message>
    <message>
        <source>Last ran for %1 on tick %2</source>
        <translation>Lief für %1 zuletzt in Tick %2</translation>
    </message>
    <message>
        <source>It has never run for %1</source>
        <translation>Lief für %1 noch nie</translation>
    </message>
    <message>
        <source>%1 still has its first value</source>
        <translation>%1 hat noch den Anfangswert</translation>
    </message>
    <message>
        <source>%1 was set by hand after tick %2</source>
        <translation>%1 wurde nach Tick %2 von Hand gesetzt</translation>
    </message>
    <message>
        <source>%1 was last written on tick %2 by %3</source>
        <translation>%1 zuletzt in Tick %2 geschrieben von %3</translation>
    </message>
    <message>
        <source>%1 was last written on tick %2 by %3 in %4</source>
        <translation>%1 zuletzt in Tick %2 geschrieben von %3 in %4</translation>
    </message>
    <message>
        <source>Searching back…</source>
        <translation>Suche rückwärts…</translation>
    </message>
    <message>
        <source>Put the cursor on a statement, a node or a connection, in the text or a diagram.</source>
        <translation>Setzen Sie den Cursor im Text oder in einem Diagramm auf eine Anweisung, einen Knoten oder eine Verbindung.</translation>
    </message>
    <message>
        <source>It has never fired for %1</source>
        <translation>Löste für %1 noch nie aus</translation>
    </message>
    <message>
        <source>Last fired for %1 on tick %2</source>
        <translation>Löste für %1 zuletzt in Tick %2 aus</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::Workspace</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Versuchsreihe</translation>
    </message>
    <message>
        <source>Mocks</source>
        <translation>Mocks</translation>
    </message>
</context>
<context>
    <name>sandtable::ui::ZoomBox</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
</TS>
