#pragma once

#include "widgets/canvas/source_diagram.h"

#include <QCoreApplication>

namespace sandtable::ui {

/// An authored graph: a group for each step, with a row for each statement and an arrow for each step that it
/// comes after. What is no step is a card of its text.
class StepDiagram : public SourceDiagram
{
    Q_DECLARE_TR_FUNCTIONS(StepDiagram)

public:
    StepDiagram(const Document& document, language::Node graph);

    static bool isStatement(language::Node node) { return node.isList() && !node.isBroken(); }
    /// The steps that are under way: "right, muster".
    QString runningSteps() const;

    QString name(ItemIndex item) const override;
    /// "right (by bravo): Deferred"
    QString text(ItemIndex item) const override;
    Colour colour(ItemIndex item) const override;
    LinkLook look(const Link& link) const override;

protected:
    void paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const override;

private:
    struct Part {
        language::Node form;
        /// Of a step: all but `after`, which the arrows show.
        std::string options;
        QString comment;
        bool isEmpty = true;
    };

    void addStep(language::Node step);
    void paintStep(QPainter& painter, ItemIndex item, Fidelity fidelity) const;

    const language::Vocabulary& m_vocabulary;
    std::vector<Part> m_parts;
    /// Each step's place among the forms of the graph.
    std::map<std::string_view, std::size_t> m_places;
};

} // namespace sandtable::ui
