#include "widgets/text/find_bar.h"

#include "widgets/session/actions.h"
#include "widgets/theme/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

#include <span>

namespace sandtable::ui {

using language::Span;

FindBar::FindBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_wanted(new QLineEdit), m_replacement(new QLineEdit),
      m_count(new Label({}, Colour::Muted, Font::Secondary)), m_replacing(new QWidget)
{
    const auto addField = [](QBoxLayout* row, QLineEdit* field, const QString& name) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        row->setContentsMargins({});
        row->setSpacing(4);
        row->addWidget(field, 1);
    };
    auto* finding = new QHBoxLayout;
    const auto addTool = [&](const QString& icon, const QString& title, const std::function<void()>& slot) {
        QAction* action = makeAction(*this, icon, title, slot);
        finding->addWidget(toolButton(action));
        return action;
    };
    const auto search = [this] { selectFrom(m_editor->selection().begin, true); };
    addField(finding, m_wanted, tr("Find"));
    finding->addWidget(m_count);
    m_matchCase = addTool("match-case", tr("Match case"), search);
    m_wholeNames = addTool("whole-word", tr("Whole names only"), search);
    m_matchCase->setCheckable(true);
    m_wholeNames->setCheckable(true);
    addTool("chevron-up", tr("Previous match (Shift+F3)"), [this] { step(false); });
    addTool("chevron-down", tr("Next match (F3)"), [this] { step(true); });
    addTool("close", tr("Close (Esc)"), [this] { dismiss(); });

    auto* replacing = new QHBoxLayout(m_replacing);
    addField(replacing, m_replacement, tr("Replace with"));
    for (const auto& [title, slot] : {std::pair(tr("Replace"), &FindBar::replaceOne),
                                      std::pair(tr("Replace all"), &FindBar::replaceAll)}) {
        auto* button = new QPushButton(title);
        connect(button, &QPushButton::clicked, this, slot);
        replacing->addWidget(button);
    }

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(theme::gap, 6, 4, 6);
    rows->setSpacing(4);
    rows->addLayout(finding);
    rows->addWidget(m_replacing);
    setTabOrder(m_wanted, m_replacement);
    hide();
    connect(m_wanted, &QLineEdit::textEdited, this, search);
    connect(&session.document(), &Document::storageChanged, this, &FindBar::markMatches);
}

void FindBar::setEditor(TextEditor* editor)
{
    if (m_editor == editor)
        return;
    if (m_editor)
        m_editor->clearIndicator(Scintilla::Indicator::Match);
    m_editor = editor;
    markMatches();
}

void FindBar::open(bool withReplacing)
{
    const QString selected = toQString(m_editor->file().text(m_editor->selection()));
    if (!selected.isEmpty() && !selected.contains('\n') && !selected.contains('\r'))
        m_wanted->setText(selected);
    m_replacing->setVisible(withReplacing);
    show();
    m_wanted->selectAll();
    m_wanted->setFocus();
    markMatches();
}

void FindBar::step(bool forwards)
{
    if (m_wanted->text().isEmpty())
        return open(false);
    show();
    selectFrom(forwards ? m_editor->selection().end : m_editor->selection().begin, forwards);
}

void FindBar::dismiss()
{
    m_editor->clearIndicator(Scintilla::Indicator::Match);
    m_editor->setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (m_replacement->hasFocus())
        replaceOne();
    else
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
}

void FindBar::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(0, 0, width(), 1, theme::colour(Colour::Border));
}

std::vector<Span> FindBar::matches() const
{
    const int flags = (m_matchCase->isChecked() ? Scintilla::SCFIND_MATCHCASE : 0) |
                      (m_wholeNames->isChecked() ? Scintilla::SCFIND_WHOLEWORD : 0);
    const QByteArray wanted = m_wanted->text().toUtf8();
    const language::FileId file = m_editor->file().id();
    std::vector<Span> found;
    const auto next = [&](int from) { return m_editor->search(wanted, from, m_editor->length(), flags); };
    for (auto match = next(0); match; match = next(match->second))
        found.push_back({file, m_editor->toOffset(match->first), m_editor->toOffset(match->second)});
    return found;
}

void FindBar::markMatches()
{
    constexpr std::size_t mostMarked = 5000;
    if (!m_editor || isHidden())
        return;
    const std::vector<Span> all = matches();
    m_editor->clearIndicator(Scintilla::Indicator::Match);
    for (const Span match : std::span(all).first(std::min(all.size(), mostMarked)))
        m_editor->indicate(Scintilla::Indicator::Match, m_editor->toPosition(match.begin),
                           m_editor->toPosition(match.end));
    const auto current = std::ranges::find(all, m_editor->selection());
    m_count->setColour(all.empty() ? Colour::Trigger : Colour::Muted);
    m_count->setText(m_wanted->text().isEmpty() ? QString()
                     : all.empty()              ? tr("Not found")
                     : current == all.end()
                         ? tr("%L1 found").arg(all.size())
                         : tr("%L1 of %L2").arg(current - all.begin() + 1).arg(all.size()));
}

void FindBar::selectFrom(std::uint32_t offset, bool forwards)
{
    if (const std::vector<Span> all = matches(); !all.empty()) {
        const auto next =
            static_cast<std::size_t>(std::ranges::lower_bound(all, offset, {}, &Span::begin) - all.begin());
        m_editor->select(all[(next + (forwards ? 0 : all.size() - 1)) % all.size()]);
    }
    markMatches();
}

void FindBar::replaceOne()
{
    Span at = m_editor->selection();
    if (std::ranges::binary_search(matches(), at)) {
        const std::string text = m_replacement->text().toStdString();
        m_session.document().apply({{at, text}}, tr("Replace"));
        at.begin += static_cast<std::uint32_t>(text.size());
    }
    selectFrom(at.begin, true);
}

void FindBar::replaceAll()
{
    std::vector<language::Splice> splices;
    for (const Span match : matches())
        splices.push_back({match, m_replacement->text().toStdString()});
    const std::size_t count = splices.size();
    m_session.document().apply(std::move(splices), tr("Replace All"));
    m_count->setColour(Colour::Muted);
    m_count->setText(tr("%L1 replaced").arg(count));
}

} // namespace sandtable::ui
