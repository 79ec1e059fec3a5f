#include "widgets/plan/plan_commands.h"

#include "widgets/palette/form_drag.h"
#include "widgets/plan/name_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>

namespace sandtable::ui {

using namespace language;

namespace {

/// Where all that a branch's `do` holds is removed, the `do` goes too.
std::vector<Node> withEmptiedGroups(std::vector<Node> nodes)
{
    std::map<std::uint32_t, std::pair<Node, std::size_t>> groups;
    for (const Node node : nodes) {
        const Node group = node.parent();
        if (group.head() == "do" && (group.parent().head() == "if" || group.parent().head() == "try"))
            ++groups.try_emplace(group.span().begin, group, 0).first->second.second;
    }
    for (const auto& [offset, entry] : groups) {
        const auto& [group, count] = entry;
        if (count == group.arguments().count() && group.text().find(';') == std::string_view::npos)
            nodes.push_back(group);
    }
    return nodes;
}

} // namespace

template <class Slot>
QAction* PlanCommands::add(QMenu& menu, const QString& icon, const QString& title, const QKeySequence& keys,
                           Slot slot, std::function<bool()> isPossible)
{
    QAction* action = menu.addAction(icon.isEmpty() ? QIcon() : theme::icon(icon), title);
    action->setShortcut(keys);
    // Only shown: the event filter acts on the keys, so that they never clash with the window's.
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, slot);
    m_actions.emplace_back(
        action, isPossible ? std::move(isPossible) : [this] { return !m_view.selectedNodes().empty(); });
    return action;
}

PlanCommands::PlanCommands(PlanView& view) : QObject(&view), m_view(view), m_menu(new QMenu(&view))
{
    QMenu& menu = *m_menu;
    const auto hasPlan = [this] { return m_view.cards().count() > 0; };
    const auto hasCurrent = [this] { return m_view.current() >= 0; };
    const auto hasSelection = [this] { return !m_view.selected().empty(); };
    const auto isOneBlock = [this] {
        return m_view.selected().size() == 1 && m_view.cards()[*m_view.selected().begin()].form.body();
    };
    const auto currentNode = [this] {
        return m_view.current() < 0 ? Node() : m_view.cards()[m_view.current()].node();
    };

    add(
        menu, "plus", tr("&Insert Statement"), Qt::Key_Insert,
        [this] { m_view.beginInsert(m_view.insertionPlace(), {}); }, hasPlan);
    add(menu, "edit", tr("&Edit"), Qt::Key_Return, [this] { m_view.editCard(m_view.current()); }, hasCurrent);
    add(menu, "comment", tr("Co&mment"), Qt::Key_Semicolon, [this] { m_view.editComment(m_view.current()); });
    add(
        menu, {}, tr("Add E&lse"), tr("Ctrl+E"),
        [this, currentNode] { m_view.beginInsert({Place::Otherwise, currentNode()}, {}); },
        [currentNode] { return currentNode().head() == "if" || currentNode().head() == "try"; });
    menu.addSeparator();
    add(menu, {}, tr("Cu&t"), QKeySequence::Cut, [this] {
        copy();
        removeSelection(tr("Cut"));
    });
    add(menu, "copy", tr("&Copy"), QKeySequence::Copy, &PlanCommands::copy);
    add(menu, {}, tr("&Paste"), QKeySequence::Paste, &PlanCommands::paste, hasPlan);
    add(menu, {}, tr("&Duplicate"), tr("Ctrl+D"),
        [this] { apply(duplicate(m_view.selectedNodes()), tr("Duplicate")); });
    m_disable = add(menu, "skipped", {}, tr("Ctrl+/"), &PlanCommands::switchDisabled, hasSelection);
    add(
        menu, "trash", tr("Delete"), Qt::Key_Delete, [this] { removeSelection(tr("Delete")); },
        [hasSelection, currentNode] { return hasSelection() || currentNode(); });
    add(menu, {}, tr("Select &All"), QKeySequence::SelectAll, [this] { m_view.selectAll(); }, hasPlan);
    menu.addSeparator();

    QMenu& moves = *menu.addMenu(tr("Mo&ve"));
    add(moves, {}, tr("&Up"), tr("Alt+Up"), [this] { moveBy(-1); });
    add(moves, {}, tr("&Down"), tr("Alt+Down"), [this] { moveBy(1); });
    add(moves, {}, tr("&Into the Block Above"), tr("Alt+Right"), &PlanCommands::nest);
    add(moves, {}, tr("&Out of Its Block"), tr("Alt+Left"), &PlanCommands::unnest);
    addWrappers();
    add(
        menu, {}, tr("U&nwrap"), tr("Ctrl+U"),
        [this] { apply(unwrap(m_view.selectedNodes()[0]), tr("Unwrap")); }, isOneBlock);
    add(menu, "plan", tr("E&xtract into a Plan…"), {},
        [this] { askToExtract(m_view.session(), m_view, m_view.selectedNodes()); });
    menu.addSeparator();
    add(
        menu, {}, tr("&Fold All"), tr("Ctrl+["),
        [this] { m_view.setFolded(m_view.cards().childrenOf(-1), true); }, hasPlan);
    add(menu, {}, tr("Unf&old All"), tr("Ctrl+]"), [this] { m_view.unfoldAll(); }, hasPlan);

    connect(m_menu, &QMenu::aboutToShow, this, &PlanCommands::updateActions);
    // What its actions would act on has gone.
    connect(&view.session().document(), &Document::changed, m_menu, &QMenu::hide);
    connect(&view.session(), &Session::cursorChanged, m_menu, &QMenu::hide);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

void PlanCommands::addWrappers()
{
    QMenu& menu = *m_menu->addMenu(tr("&Wrap In"));
    const std::pair<const char*, const char*> wrappers[] = {{"if", "Ctrl+I"},   {"while", "Ctrl+Shift+L"},
                                                            {"when", "Ctrl+T"}, {"whenever", ""},
                                                            {"repeat", ""},     {"until", ""},
                                                            {"try", ""},        {"finally", ""},
                                                            {"do", ""}};
    for (const auto& [name, keys] : wrappers) {
        const Choice choice{name, nullptr, coreVocabulary().statement(name)};
        add(menu, lookOf(choice).icon, name, QKeySequence(keys), [this, choice] {
            if (apply(wrap(m_view.selectedNodes(), newForm(*m_view.session().document().scenario(), choice)),
                      tr("Wrap")))
                m_view.editCard(m_view.current());
        });
    }
}

void PlanCommands::updateActions()
{
    for (const auto& [action, isPossible] : m_actions)
        action->setEnabled(isPossible());
    m_disable->setText(m_view.selectedNodes().empty() && !m_view.selected().empty() ? tr("Ena&ble")
                                                                                    : tr("Disa&ble"));
}

QAction* PlanCommands::actionFor(const QKeyEvent& event) const
{
    const int key = event.key() == Qt::Key_Enter       ? Qt::Key_Return
                    : event.key() == Qt::Key_Backspace ? Qt::Key_Delete
                                                       : event.key();
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    // Some keyboards need Shift for a sign.
    if (key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key)))
        modifiers &= ~Qt::ShiftModifier;
    const QKeySequence pressed(QKeyCombination(modifiers, static_cast<Qt::Key>(key)));
    for (const auto& [action, isPossible] : m_actions) {
        if (action->shortcut() == pressed)
            return action;
    }
    return nullptr;
}

bool PlanCommands::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        QPoint at = request->globalPos();
        if (request->reason() == QContextMenuEvent::Keyboard && m_view.current() >= 0)
            at = m_view.viewport()->mapToGlobal(m_view.cards()[m_view.current()].box.topLeft() +
                                                QPoint(32, 32) - m_view.scrollOffset());
        m_menu->popup(at);
        return true;
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if (watched != &m_view || !m_view.hasFocus() || (!isPress && event->type() != QEvent::ShortcutOverride))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    QAction* action = actionFor(key);
    if (!isPress) {
        event->setAccepted(action != nullptr);
        return action != nullptr;
    }
    if (action) {
        updateActions();
        action->trigger();
        return true;
    }
    if (m_view.cards().count() == 0)
        return false;
    const bool types = key.text().size() == 1 && (key.text()[0].isLetter() || key.text() == u"(") &&
                       !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (types)
        m_view.beginInsert(m_view.insertionPlace(), key.text());
    return types || navigate(key);
}

bool PlanCommands::navigate(const QKeyEvent& event)
{
    const PlanLayout& cards = m_view.cards();
    const int current = m_view.current();
    const bool extends = event.modifiers() & Qt::ShiftModifier;
    const auto pageAway = [&](int by) {
        return cards.cardFrom(cards[std::max(current, 0)].box.top() + by * m_view.viewport()->height());
    };
    switch (event.key()) {
    case Qt::Key_Down: goBy(extends && current >= 0 ? cards[current].end : current + 1, 1, extends); break;
    case Qt::Key_Up: goBy((current < 0 ? cards.count() : current) - 1, -1, extends); break;
    case Qt::Key_Home: goBy(0, 1, extends); break;
    case Qt::Key_End: goBy(cards.count() - 1, -1, extends); break;
    case Qt::Key_PageDown: goBy(pageAway(1), 1, extends); break;
    case Qt::Key_PageUp: goBy(pageAway(-1), 1, extends); break;
    case Qt::Key_Left:
        if (current >= 0 && cards[current].end > current + 1)
            m_view.setFolded({current}, true);
        else if (current >= 0 && cards[current].parent >= 0)
            m_view.select(cards[current].parent);
        break;
    case Qt::Key_Right:
        if (current >= 0 && cards[current].isFolded())
            m_view.setFolded({current}, false);
        else if (current >= 0 && cards[current].end > current + 1)
            goBy(current + 1, 1, false);
        break;
    case Qt::Key_Escape:
        if (current >= 0)
            m_view.select(cards[current].parent >= 0 && m_view.selected().size() < 2 ? cards[current].parent
                                                                                     : current);
        break;
    default: return false;
    }
    return true;
}

void PlanCommands::goBy(int from, int by, bool extends)
{
    for (int index = from; index >= 0 && index < m_view.cards().count(); index += by) {
        if (m_view.cards()[index].isSelectable())
            return extends ? m_view.extendTo(index) : m_view.select(index);
    }
}

bool PlanCommands::apply(const Edit& edit, const QString& label)
{
    return applyEdit(m_view.session(), edit, label) && m_view.current() >= 0;
}

void PlanCommands::copy()
{
    QApplication::clipboard()->setMimeData(formMimeData(copyText(m_view.selectedNodes())));
}

void PlanCommands::paste()
{
    const std::string text = formText(QApplication::clipboard()->mimeData()).value_or("");
    const Place place = m_view.insertionPlace();
    std::string reason = refusalToInsert(place, text);
    if (reason.empty())
        reason = unknownStatement(*m_view.session().document().scenario(), text);
    if (reason.empty())
        apply(insert(place, text), tr("Paste"));
    else
        m_view.session().showMessage(tr("Nothing was pasted. %1").arg(toQString(reason)));
}

std::vector<Span> PlanCommands::selectedDisabled() const
{
    const PlanLayout& cards = m_view.cards();
    std::vector<Span> spans;
    for (const int index : m_view.selected()) {
        int outer = cards[index].parent;
        while (outer >= 0 && !m_view.selected().contains(outer))
            outer = cards[outer].parent;
        if (cards[index].type == PlanCard::Type::Disabled && outer < 0)
            spans.push_back(cards[index].span);
    }
    return spans;
}

void PlanCommands::removeSelection(const QString& label)
{
    const PlanLayout& cards = m_view.cards();
    const int first = m_view.selected().empty() ? m_view.current() : *m_view.selected().begin();
    // With nothing selected, it is the empty ELSE under the keys that goes.
    const std::vector<Node> nodes = m_view.selected().empty() ? std::vector{cards[first].node()}
                                                              : withEmptiedGroups(m_view.selectedNodes());
    const std::vector<Span> disabled = selectedDisabled();
    if (!applyEdit(m_view.session(),
                   disabled.empty() ? remove(nodes) : removeDisabled(cards[0].node().file(), disabled, nodes),
                   label))
        return;
    goBy(std::min(first, cards.count() - 1), 1, false);
}

void PlanCommands::switchDisabled()
{
    const std::vector<Node> nodes = m_view.selectedNodes();
    if (nodes.empty())
        apply(enable(m_view.cards()[0].node().file(), selectedDisabled()), tr("Enable"));
    else
        apply(disable(nodes), tr("Disable"));
}

int PlanCommands::neighbour(int by) const
{
    const PlanLayout& cards = m_view.cards();
    const int edge = by < 0 ? *m_view.selected().begin() : *m_view.selected().rbegin();
    std::vector<int> siblings = cards.childrenOf(cards[edge].parent);
    if (by < 0)
        std::ranges::reverse(siblings);
    const auto found = std::find_if(std::ranges::find(siblings, edge) + 1, siblings.end(), [&](int index) {
        return cards[index].isForm() ||
               (cards[index].type == PlanCard::Type::Gap && cards[index].parent >= 0);
    });
    return found == siblings.end() ? -1 : *found;
}

void PlanCommands::moveBy(int by)
{
    const PlanLayout& cards = m_view.cards();
    const PlanCard& edge = cards[by < 0 ? *m_view.selected().begin() : *m_view.selected().rbegin()];
    const int other = neighbour(by);
    if (other < 0 && edge.parent < 0)
        return;
    // It passes a neighbour of its own block, but only enters the next branch.
    const bool passes = other < 0 || cards[other].blockEnd == edge.blockEnd;
    apply(language::move(m_view.selectedNodes(),
                         m_view.placeBeside(other < 0 ? edge.parent : other, passes == (by > 0))),
          tr("Move"));
}

void PlanCommands::nest()
{
    const int above = neighbour(-1);
    if (above < 0 || !m_view.cards()[above].form.body())
        return m_view.session().showMessage(tr("The statement above holds no block."));
    const PlanCard& block = m_view.cards()[above];
    const Place end = block.isFolded() ? Place{Place::Inside, block.node()}
                                       : m_view.cards()[m_view.cards().childrenOf(above).back()].blockEnd;
    apply(language::move(m_view.selectedNodes(), end), tr("Move"));
}

void PlanCommands::unnest()
{
    if (const int parent = m_view.cards()[*m_view.selected().begin()].parent; parent >= 0)
        apply(language::move(m_view.selectedNodes(), m_view.placeBeside(parent, true)), tr("Move"));
}

} // namespace sandtable::ui
