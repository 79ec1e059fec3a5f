#pragma once

#include "widgets/session/panel.h"

class QAbstractItemView;

namespace sandtable::ui {

/// A panel about the selected entity. Its header names the entity and the tick.
class EntityPanel : public Panel
{
    Q_OBJECT

public:
    explicit EntityPanel(Session& session);

protected:
    /// `entity` points into the session's frame, and is null if there is nothing to show.
    virtual void present(const debug::EntityView* entity) = 0;
    /// Gives an empty view its message: why there is no entity, or else `otherwise`.
    void explainEmpty(QAbstractItemView* view, const QString& icon, const QString& otherwise) const;

private:
    class Tag;

    void refresh() final;

    Tag* m_tag;
    /// The version of the text that the spans on show point into.
    std::shared_ptr<const language::Scenario> m_scenario;
};

/// "convoy.sand:21" for a span of the frame, as the text is now. Empty if it has been deleted.
/// A brief one leaves out the name of the scenario's own file: "line 21".
QString placeInText(const Session& session, language::Span running, bool isBrief = false);

/// Joins the parts that are not empty, as a row is read aloud.
QString joined(QStringList parts);

} // namespace sandtable::ui
