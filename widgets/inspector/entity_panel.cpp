#include "widgets/inspector/entity_panel.h"

#include "widgets/inspector/row_view.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

namespace sandtable::ui {

class EntityPanel::Tag : public QWidget
{
public:
    Tag() { setObjectName("entityTag"); }

    void set(const QString& icon, const QString& name, const QString& tick)
    {
        const QSize before = sizeHint();
        m_icon = icon;
        m_name = name;
        m_tick = tick;
        setAccessibleName(joined({name, tick}));
        setToolTip(plainToolTip(accessibleName()));
        if (sizeHint() != before)
            updateGeometry();
        update();
    }

    QSize sizeHint() const override
    {
        // By the count of digits, so that a running clock does not shake the header.
        const int tick = QFontMetrics(theme::font(Font::Secondary)).horizontalAdvance('0') *
                         static_cast<int>(m_tick.size());
        const int name = QFontMetrics(theme::font(Font::Strong)).horizontalAdvance(m_name);
        return {theme::iconSize + name + tick + 3 * theme::gap, theme::rowHeight};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const bool isRoomy = width() >= sizeHint().width();
        RowLine line(painter, rect().adjusted(isRoomy ? 1 : theme::gap, 0, -theme::gap, 0));
        if (isRoomy)
            line.icon(m_icon, Colour::Accent);
        line.text(m_name, Colour::Text, isRoomy ? Font::Strong : Font::Caption);
        line.aside(m_tick, Colour::Muted, isRoomy ? Font::Secondary : Font::Caption);
    }

private:
    QString m_icon;
    QString m_name;
    QString m_tick;
};

EntityPanel::EntityPanel(Session& session) : Panel(session), m_tag(new Tag)
{
    addHeaderWidget(m_tag);
}

void EntityPanel::refresh()
{
    const debug::Frame* frame = session().frame().get();
    const debug::EntityMark* mark = frame ? frame->find(session().selectedEntity()) : nullptr;
    // Its detail is on the way. Emptying the panel meanwhile would only make it flicker.
    if (mark && !session().selectedView() && frame->scenario == m_scenario)
        return;
    m_scenario = frame ? frame->scenario : nullptr;
    if (mark) {
        const debug::Species& species = (*frame->species)[mark->species];
        m_tag->set(looks::entityIcon(species.kind, species.name), toQString(frame->name(*mark)),
                   tr("tick %1").arg(frame->tick));
    } else {
        m_tag->set({}, {}, {});
    }
    present(session().selectedView());
}

void EntityPanel::explainEmpty(QAbstractItemView* view, const QString& icon, const QString& otherwise) const
{
    QString message = otherwise;
    if (!session().frame())
        message = tr("This fills in once the scenario has no errors and an entity is selected.");
    else if (session().selectedEntity() == EntityId::None)
        message = tr("Select an entity on the map or in the Scenario panel.");
    else if (!session().selectedView())
        message = tr("The selected entity is not alive on this tick.");
    setEmptyMessage(view, icon, message);
}

QString placeInText(const Session& session, language::Span running, bool isBrief)
{
    const auto span = running.empty() ? std::nullopt : session.toCurrent(running);
    if (!span)
        return {};
    const Document& document = session.document();
    const std::uint32_t line = document.file(span->file).lineColumn(span->begin).line;
    return isBrief && span->file == language::FileId::Main
               ? EntityPanel::tr("line %1").arg(line)
               : document.fileName(span->file) + ':' + QString::number(line);
}

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

} // namespace sandtable::ui
