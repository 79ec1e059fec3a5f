#include "widgets/problems/problems_panel.h"

#include "widgets/manual/topic.h"
#include "widgets/session/actions.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QListView>
#include <QMouseEvent>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace sandtable::ui {

using language::Diagnostic;
using language::Severity;

namespace {

constexpr int problemHeight = 30;
constexpr int previewHeight = 26;

/// The line that a fix changes, before and after, if it is just one.
std::optional<std::array<std::string, 2>> preview(const language::SourceSet& sources,
                                                  const Diagnostic& problem)
{
    if (!problem.fix || problem.fix->splices.size() != 1)
        return {};
    const auto& [span, text] = problem.fix->splices.front();
    const language::Span line = sources.file(span.file).lineAt(span.begin);
    if (!line.contains(span) || line.size() > 200 || std::ranges::any_of(text, language::isLineEnd))
        return {};
    const std::string before(sources.text(line));
    return std::array{before, std::string(before).replace(span.begin - line.begin, span.size(), text)};
}

Topic topicOfProblem(const ProblemModel& model, const QModelIndex& index)
{
    if (!index.isValid())
        return Topic::at("window.md#problems");
    const Diagnostic& problem = model.problem(index);
    return problem.severity == Severity::Warning
               ? Topic::at("language.md#warnings")
               : topicAt(model.scenario().sources, problem.span, model.scenario());
}

class ProblemDelegate : public QStyledItemDelegate
{
public:
    ProblemDelegate(const ProblemModel& model, QObject* parent, std::function<void(const Diagnostic&)> fix)
        : QStyledItemDelegate(parent), m_model(model), m_fix(std::move(fix))
    {
    }

    QRect button(const QRect& row, const QModelIndex& index) const
    {
        const Diagnostic& problem = m_model.problem(index);
        if (!problem.fix)
            return {};
        const int width =
            QFontMetrics(theme::font(Font::Secondary)).horizontalAdvance(toQString(problem.fix->title)) + 40;
        const QRect room = row.adjusted(row.width() / 3, 3, -locationWidth(row, index) - theme::padding, 0);
        return {QPoint(std::max(room.right() - width, room.left()), room.top()),
                QPoint(room.right(), room.top() + theme::rowHeight - 1)};
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        return {1, problemHeight +
                       (preview(m_model.scenario().sources, m_model.problem(index)) ? previewHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const Diagnostic& problem = m_model.problem(index);
        const Badge look = looks::of(problem.severity);
        QRectF line(option.rect.left() + theme::padding, option.rect.top(),
                    option.rect.width() - 2 * theme::padding, problemHeight);
        paint::icon(*painter, {line.topLeft(), QSizeF(theme::iconSize, problemHeight)}, look.icon,
                    look.colour);
        line.setLeft(line.left() + theme::iconSize + theme::gap);
        const QRectF place =
            line.adjusted(line.width() - locationWidth(option.rect, index) + theme::gap, 0, 0, 0);
        paint::text(*painter, place, m_model.location(index), Colour::Accent, Font::Secondary,
                    Qt::AlignRight);

        const QRect fix = button(option.rect, index);
        if (problem.fix) {
            const bool isSelected = option.state.testFlag(QStyle::State_Selected);
            const Colour ink = isSelected ? Colour::Panel : Colour::Accent;
            paint::rounded(*painter, fix, theme::controlRadius,
                           theme::tint(Colour::Accent, isSelected ? 1 : 0.14));
            paint::icon(*painter, QRectF(fix.left() + 6, fix.top(), theme::iconSize, fix.height()), "fix",
                        ink, 14);
            paint::text(*painter, fix.adjusted(27, 0, -6, 0), toQString(problem.fix->title), ink,
                        Font::Secondary);
        }
        paint::text(*painter,
                    QRectF(line.topLeft(),
                           QPointF((problem.fix ? fix.left() : place.left()) - theme::gap, line.bottom())),
                    index.data().toString());
        if (const auto change = preview(m_model.scenario().sources, problem))
            paintPreview(*painter, QRectF(line.bottomLeft(), QSizeF(line.width(), previewHeight - 6)),
                         *change);
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        const auto* mouse =
            event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
        if (!mouse || mouse->button() != Qt::LeftButton || !button(option.rect, index).contains(mouse->pos()))
            return false;
        m_fix(m_model.problem(index));
        return true;
    }

private:
    int locationWidth(const QRect& row, const QModelIndex& index) const
    {
        const int text =
            QFontMetrics(theme::font(Font::Secondary)).horizontalAdvance(m_model.location(index));
        return std::min(std::max(text + 2 * theme::gap, 140), row.width() / 3);
    }

    static void paintPreview(QPainter& painter, QRectF box, const std::array<std::string, 2>& change)
    {
        box.setLeft(box.left() + theme::gap +
                    paint::text(painter, box, ProblemsPanel::tr("The fix changes one line:"), Colour::Faint,
                                Font::Secondary));
        const qreal widest = (box.width() - 28) / 2;
        for (const std::string& code : change) {
            const QRectF chip(
                box.topLeft(),
                QSizeF(std::min(paint::codeWidth(code, Font::SmallCode) + 12, widest), box.height()));
            paint::rounded(painter, chip, theme::controlRadius, theme::colour(Colour::Canvas),
                           theme::colour(Colour::Border));
            paint::code(painter, chip.adjusted(6, 0, -6, 0), code, Font::SmallCode);
            if (&code == &change.front())
                paint::icon(painter, {chip.topRight(), QSizeF(28, box.height())}, "arrow-right",
                            Colour::Muted, 14);
            box.setLeft(chip.right() + 28);
        }
    }

    const ProblemModel& m_model;
    std::function<void(const Diagnostic&)> m_fix;
};

} // namespace

ProblemsPanel::ProblemsPanel(Session& session)
    : Panel(session), m_model(session.document()), m_list(new QListView),
      m_filter(new SegmentedControl({tr("All"), {}, {}}))
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setModel(&m_model);
    m_list->setItemDelegate(
        new ProblemDelegate(m_model, m_list, [this](const Diagnostic& problem) { applyFix(*problem.fix); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    setFocusProxy(m_list);
    addHeaderWidget(m_filter);
    setHelp(*m_list, [this] { return topicOfProblem(m_model, m_list->currentIndex()); });

    connect(m_filter, &SegmentedControl::chosen, this, [this](int choice) {
        m_model.setFilter(choice == 0 ? std::nullopt
                                      : std::optional(choice == 1 ? Severity::Error : Severity::Warning));
    });
    connect(&m_model, &QAbstractItemModel::modelReset, this, &ProblemsPanel::updateHeader);
    connect(m_list, &QListView::pressed, this,
            [this](const QModelIndex& index) { goTo(index, Session::Focus::Stays); });
    connect(m_list, &QListView::activated, this,
            [this](const QModelIndex& index) { goTo(index, Session::Focus::Moves); });
    updateHeader();

    addMenuCommand(session, Menu::Edit, *this, tr("Next Pro&blem"), Qt::Key_F4, [this] { goToNext(); });
    addMenuCommand(session, Menu::Edit, *this, tr("&Quick Fix"), tr("Alt+Return"), [this] { fixAtCursor(); });
}

QRect ProblemsPanel::fixButton(const QModelIndex& index) const
{
    return static_cast<ProblemDelegate*>(m_list->itemDelegate())->button(m_list->visualRect(index), index);
}

void ProblemsPanel::updateHeader()
{
    const int errors = countProblems(m_model.scenario(), Severity::Error);
    const int warnings = countProblems(m_model.scenario(), Severity::Warning);
    setCount(errors + warnings);
    m_filter->button(1)->setText(tr("Errors %L1").arg(errors));
    m_filter->button(2)->setText(tr("Warnings %L1").arg(warnings));
    setEmptyMessage(m_list, "check",
                    errors + warnings > 0 ? tr("There are none of this kind.")
                                          : tr("No problems. Errors and warnings appear here as you type."));
}

void ProblemsPanel::goTo(const QModelIndex& index, Session::Focus focus)
{
    if (const auto span =
            session().document().toCurrent(m_model.scenario().sources, m_model.problem(index).span))
        session().goToSource(*span, focus);
}

void ProblemsPanel::goToNext()
{
    if (m_model.rowCount() == 0)
        return session().showMessage(tr("There are no problems."));
    m_list->setCurrentIndex(m_model.index((m_list->currentIndex().row() + 1) % m_model.rowCount()));
    goTo(m_list->currentIndex(), Session::Focus::Moves);
    session().showMessage(m_list->currentIndex().data().toString());
}

void ProblemsPanel::applyFix(const language::QuickFix& fix)
{
    if (!session().document().isCompiled())
        return session().showMessage(tr("The text is still being checked."));
    // Later, since it resets the list, which may be in the middle of a click.
    QMetaObject::invokeMethod(
        this,
        [this, fix, scenario = session().document().scenario()] {
            if (session().document().sources().files() == scenario->sources.files())
                session().document().apply(fix.splices, toQString(fix.title));
        },
        Qt::QueuedConnection);
}

void ProblemsPanel::fixAtCursor()
{
    const language::Span cursor = session().cursor();
    const language::Span line = session().document().file(cursor.file).lineAt(cursor.begin);
    const Diagnostic* best = nullptr;
    for (const Diagnostic& problem : m_model.scenario().diagnostics) {
        const bool isOnLine = line.contains({problem.span.file, problem.span.begin, problem.span.begin});
        if (problem.fix && (problem.span.contains(cursor) || (isOnLine && !best)))
            best = &problem;
    }
    if (best)
        applyFix(*best->fix);
    else
        session().showMessage(tr("There is no quick fix on this line."));
}

} // namespace sandtable::ui
