#include "widgets/engines/task_strip.h"

#include "widgets/engines/lanes_model.h"
#include "widgets/inspector/entity_panel.h"
#include "widgets/inspector/row_view.h"
#include "widgets/theme/waits.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {
namespace {

constexpr int handlerBoxWidth = 116;
constexpr int handlerArrowWidth = 20;
constexpr int handlersWidth = 3 * handlerBoxWidth + 2 * handlerArrowWidth;

QString handlerWord(const std::string& name)
{
    return name == "idle" || name == "immediate" ? translated(name) : toQString(name);
}

} // namespace

TaskStrip::TaskStrip(Session& session) : m_session(session)
{
    setAccessibleName(tr("Selected task"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, [this] { m_session.goToRunningSource(m_task->span); });
}

void TaskStrip::setTask(const debug::TaskView* task)
{
    m_task = task ? std::optional(*task) : std::nullopt;
    setEnabled(task);
    QString description;
    if (task) {
        m_code = looks::headline(*m_session.frame()->scenario, task->span);
        m_place = placeInText(m_session, task->span);
        m_state = explainState();
        description =
            QStringList{joined({toQString(task->entityName), toQString(m_code).simplified(), m_place,
                                LanesModel::look(*task).word}),
                        m_state, explainFamily(),
                        tr("Target handler: %1. Current: %2. Default: %3.")
                            .arg(handlerWord(task->targetHandler), handlerWord(task->currentHandler),
                                 handlerWord(task->defaultHandler))}
                .join('\n');
    }
    setAccessibleDescription(description);
    setToolTip(plainToolTip(description));
    update();
}

QString TaskStrip::explainState() const
{
    if (m_task->state == debug::TaskState::Finished)
        return tr("It ended on this tick. Its plan goes on in the next.");
    const QString wait = looks::describe(m_task->wait, *m_session.frame());
    if (!wait.isEmpty())
        return wait;
    if (!m_task->children.empty())
        return tr("It waits for its child task to end.");
    if (m_task->state == debug::TaskState::Parked)
        return tr("The world is carrying it out. It takes no turns until that ends.");
    return m_task->state == debug::TaskState::Ran ? tr("It had its turn on this tick, and waits for nothing.")
                                                  : tr("It waits for its turn.");
}

QString TaskStrip::explainFamily() const
{
    QStringList children;
    for (const std::string& child : m_task->children)
        children.append(toQString(child));
    QStringList sentences{m_task->parent.empty() ? tr("No parent.")
                                                 : tr("Parent: %1.").arg(toQString(m_task->parent)),
                          children.empty() ? tr("No children.") : tr("Children: %1.").arg(joined(children))};
    if (!m_task->detail.empty())
        sentences.prepend(tr("%1: %2.").arg(toQString(m_task->name), toQString(m_task->detail)));
    return sentences.join(' ');
}

void TaskStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(),
                     theme::tint(hasFocus() ? Colour::Accent : Colour::Text, hasFocus() ? 0.12 : 0.03));
    painter.fillRect(0, 0, width(), 1, theme::colour(Colour::Border));
    RowLine whole(painter, rect().adjusted(theme::padding, 5, -theme::padding, -4));
    if (!m_task) {
        whole.text(tr("Choose a task to see what it waits for, its handlers and its source."), Colour::Faint,
                   Font::Secondary);
        return;
    }
    painter.fillRect(0, 0, 2, height(), theme::colour(Colour::Accent));
    if (width() > 700)
        paintHandlers(painter, whole.take(handlersWidth, Qt::AlignRight));
    if (width() > 1100) {
        const QRectF hint = whole.take(120, Qt::AlignRight);
        paint::text(painter, hint.translated(0, -8), tr("Handlers: the first"), Colour::Faint, Font::Caption,
                    Qt::AlignRight);
        paint::text(painter, hint.translated(0, 8), tr("that is not idle"), Colour::Faint, Font::Caption,
                    Qt::AlignRight);
    }

    const QRectF first(whole.rest().topLeft(), QSizeF(whole.rest().width(), 20));
    RowLine title(painter, first);
    title.text(toQString(m_task->entityName), Colour::Text, Font::Strong);
    title.badge(LanesModel::look(*m_task), BadgeStyle::Tinted, Qt::AlignLeft);
    title.code(m_code);
    title.text(m_place, Colour::Accent, Font::Secondary);
    paint::text(painter, first.translated(0, 20), m_state, Colour::Text, Font::Secondary);
    paint::text(painter, first.translated(0, 38), explainFamily(), Colour::Muted, Font::Secondary);
}

void TaskStrip::paintHandlers(QPainter& painter, const QRectF& box) const
{
    const std::array<std::pair<QString, const std::string&>, 3> handlers{
        {{tr("Target"), m_task->targetHandler},
         {tr("Current"), m_task->currentHandler},
         {tr("Default"), m_task->defaultHandler}}};
    QRectF place(box.left(), std::round(box.center().y()) - 21, handlerBoxWidth, 42);
    bool isDecided = false;
    for (const auto& [role, name] : handlers) {
        const bool isIdle = name == "idle";
        const bool decides = !isIdle && !std::exchange(isDecided, true);
        paint::rounded(painter, place, theme::controlRadius,
                       theme::tint(Colour::Accent, decides ? 0.18 : 0, Colour::Card),
                       theme::colour(decides ? Colour::Accent : Colour::Border));
        RowLine top(painter, place.adjusted(7, 4, -5, -22));
        paint::text(painter, top.rest(), role, Colour::Muted, Font::Caption);
        if (decides)
            top.text(tr("runs here"), Colour::Accent, Font::Caption, Qt::AlignRight);
        paint::text(painter, place.adjusted(7, 20, -5, -4), handlerWord(name),
                    isIdle ? Colour::Faint : Colour::Text, decides ? Font::Strong : Font::Body);
        if (place.right() < box.right())
            paint::icon(painter, {place.topRight(), QSizeF(handlerArrowWidth, place.height())},
                        "chevron-right", Colour::Faint, 12);
        place.translate(handlerBoxWidth + handlerArrowWidth, 0);
    }
}

} // namespace sandtable::ui
