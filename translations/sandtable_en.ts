<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Card</name>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n running</numerusform>
            <numerusform>%n running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageLayer</name>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n queued</numerusform>
            <numerusform>%n queued</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanPainter</name>
    <message numerus="yes">
        <source>%n inside</source>
        <translation>
            <numerusform>%n inside</numerusform>
            <numerusform>%n inside</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SweepWords</name>
    <message numerus="yes">
        <source>mean %1 (95%: %2 to %3), %Ln runs</source>
        <translation>
            <numerusform>mean %1 (95%: %2 to %3), %Ln run</numerusform>
            <numerusform>mean %1 (95%: %2 to %3), %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeDiagram</name>
    <message numerus="yes">
        <source>%n folded</source>
        <translation>
            <numerusform>%n folded</numerusform>
            <numerusform>%n folded</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WaitWords</name>
    <message numerus="yes">
        <source>%n ticks</source>
        <translation>
            <numerusform>%n tick</numerusform>
            <numerusform>%n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are ahead of it.</source>
        <translation>
            <numerusform>%n is ahead of it.</numerusform>
            <numerusform>%n are ahead of it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::DisabledList</name>
    <message numerus="yes">
        <source>%n disabled</source>
        <translation>
            <numerusform>%n disabled</numerusform>
            <numerusform>%n disabled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EditAndContinue</name>
    <message numerus="yes">
        <source>%n interventions no longer apply. </source>
        <translation>
            <numerusform>%n intervention no longer applies. </numerusform>
            <numerusform>%n interventions no longer apply. </numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EnginesPanel</name>
    <message numerus="yes">
        <source>%Ln tasks put off by the budget</source>
        <translation>
            <numerusform>%Ln task put off by the budget</numerusform>
            <numerusform>%Ln tasks put off by the budget</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::EntityChooser</name>
    <message numerus="yes">
        <source>%n more, on the map and in the list</source>
        <translation>
            <numerusform>%n more, on the map and in the list</numerusform>
            <numerusform>%n more, on the map and in the list</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::LanesModel</name>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n task</numerusform>
            <numerusform>%n tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n put off</source>
        <translation>
            <numerusform>%n put off</numerusform>
            <numerusform>%n put off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pool, %n threads</source>
        <translation>
            <numerusform>pool, %n thread</numerusform>
            <numerusform>pool, %n threads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::PlanPointer</name>
    <message numerus="yes">
        <source>%n statements</source>
        <translation>
            <numerusform>%n statement</numerusform>
            <numerusform>%n statements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::RunController</name>
    <message numerus="yes">
        <source>It cannot run: there are %n errors.</source>
        <translation>
            <numerusform>It cannot run: there is %n error.</numerusform>
            <numerusform>It cannot run: there are %n errors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::StatusBar</name>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entities</source>
        <translation>
            <numerusform>%Ln entity</numerusform>
            <numerusform>%Ln entities</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepHistogram</name>
    <message numerus="yes">
        <source>%Ln runs</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::SweepPanel</name>
    <message numerus="yes">
        <source>%Ln runs had errors</source>
        <translation>
            <numerusform>%Ln run had an error</numerusform>
            <numerusform>%Ln runs had errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln runs. Click one to debug it; rings are outliers.</source>
        <translation>
            <numerusform>%Ln run. Click it to debug it.</numerusform>
            <numerusform>%Ln runs. Click one to debug it; rings are outliers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sandtable::ui::TerrainModel</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln on it</source>
        <translation>
            <numerusform>%Ln on it</numerusform>
            <numerusform>%Ln on it</numerusform>
        </translation>
    </message>
</context>
</TS>
