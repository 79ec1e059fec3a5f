#include "widgets/stack/stack_panel.h"

#include "widgets/properties/editing.h"
#include "widgets/stack/stack_cards.h"
#include "widgets/theme/controls.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>

namespace sandtable::ui {
namespace {

constexpr std::string_view resumeKeyword = ":resume";

bool resumes(language::Node trigger)
{
    return std::ranges::any_of(trigger.arguments(),
                               [](language::Node node) { return node.text() == resumeKeyword; });
}

} // namespace

StackPanel::StackPanel(Session& session)
    : EntityPanel(session), m_model(new CardModel(this)),
      m_view(new CardView(session, *m_model, tr("Execution stack"))), m_offer(new QWidget),
      m_offerText(new Label({}, Colour::Muted, Font::Secondary)), m_offerButton(new QPushButton)
{
    m_offerText->setWordWrap(true);
    auto* offer = new QHBoxLayout(m_offer);
    offer->setContentsMargins(theme::padding, 4, theme::padding, 4);
    offer->addWidget(m_offerText, 1);
    offer->addWidget(m_offerButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(m_offer);
    m_offer->hide();
    setFocusProxy(m_view);

    setDetails(Detail::Terrain);

    // Also while another tab covers it.
    connect(&session, &Session::frameChanged, this, [this, &session] {
        const debug::EntityView* entity = session.selectedView();
        setCount(entity ? static_cast<int>(std::ranges::count(entity->stack, 0U, &debug::StackEntry::depth))
                        : 0);
    });
    const auto leaveScroll = [this] { m_followsTask = false; };
    connect(m_view->verticalScrollBar(), &QScrollBar::actionTriggered, this, leaveScroll);
    connect(m_view, &RowView::rowChosen, this, leaveScroll);
    connect(&session, &Session::selectionChanged, this, [this] { m_followsTask = true; });
    connect(m_offerButton, &QPushButton::clicked, this, &StackPanel::takeOffer);
    connect(m_view, &RowView::rowChosen, this, &StackPanel::updateOffer);
    connect(&session.document(), &Document::changed, this, [this] {
        if (!isVisible())
            return;
        updateOffer();
        m_view->viewport()->update();
    });
}

void StackPanel::present(const debug::EntityView* entity)
{
    const auto& frame = session().frame();
    const std::size_t depth = entity ? entity->stack.size() : 0;
    const auto requests = entity ? pageRequests(entity->id, *frame) : std::vector<debug::StackEntry>();
    m_model->setCards(depth + requests.size(), [=](std::size_t row) {
        return stackCard(row < depth ? entity->stack[row] : requests[row - depth], *frame);
    });
    if (entity && m_followsTask)
        revealTask(*entity);
    const bool isAtStart = frame && frame->tick == 0;
    const QStringList steps =
        entity && depth == 0 ? stepsNaming(*frame->find(entity->id), *frame) : QStringList();
    explainEmpty(
        m_view, "stack",
        !steps.empty() ? tr("This entity is running nothing. A graph gives it work during these steps: %1.")
                             .arg(steps.join(QStringLiteral("; ")))
        : isAtStart ? tr("Run (F5) or step a tick to see what this entity is doing.")
                    : tr("This entity is running nothing. A (run NAME) option, an order or a step of "
                         "a graph would give it work."));
    updateOffer();
}

void StackPanel::revealTask(const debug::EntityView& entity)
{
    const auto task = std::ranges::find_if(entity.stack, [](const debug::StackEntry& entry) {
        return entry.kind == debug::StackEntryKind::Statement && entry.wait.kind != debug::WaitKind::Trigger;
    });
    m_view->scrollTo(
        m_model->index(task == entity.stack.end() ? 0 : static_cast<int>(task - entity.stack.begin())),
        QAbstractItemView::PositionAtBottom);
}

language::Node StackPanel::droppingTrigger() const
{
    const debug::EntityView* entity = session().selectedView();
    if (!entity)
        return {};
    const debug::StackEntry* dropped = nullptr;
    for (int row = 0; const debug::StackEntry& entry : entity->stack) {
        if (entry.state == debug::RunState::Dropped && (!dropped || row == m_view->currentRow()))
            dropped = &entry;
        ++row;
    }
    const auto span = dropped ? session().toCurrent(dropped->wait.cause) : std::nullopt;
    if (!span || span->empty())
        return {};
    const language::Node node = session().document().file(span->file).nodeAt(span->begin);
    return !node.isBroken() && (node.head() == "when" || node.head() == "whenever") ? node : language::Node();
}

void StackPanel::updateOffer()
{
    const language::Node trigger = droppingTrigger();
    if (trigger) {
        const bool isMended = resumes(trigger);
        m_offerText->setText(isMended ? tr("The trigger now has :resume. Run the new text to see it.")
                                      : tr("With :resume, the task would carry on afterwards."));
        m_offerButton->setText(isMended ? tr("Restart") : tr("Add :resume"));
        m_offerButton->setIcon(theme::icon(isMended ? "restart" : "fix", Colour::Accent));
    }
    m_offer->setVisible(static_cast<bool>(trigger));
}

void StackPanel::takeOffer()
{
    const language::Node trigger = droppingTrigger();
    if (!trigger)
        return;
    if (resumes(trigger))
        return session().restart();
    if (applyEdit(session(), language::setKeyword(trigger, resumeKeyword, ""), tr("Add :resume")))
        session().goToSource(session().cursor());
}

} // namespace sandtable::ui
