#include "widgets/breakpoints/breakpoint_list.h"

#include "language/form.h"
#include "language/xml/model.h"
#include "widgets/theme/words.h"

#include <QCryptographicHash>
#include <QSettings>

namespace sandtable::ui {

using debug::BreakpointFault;
using debug::BreakpointKind;
using language::Node;
using language::Span;

namespace {

/// The list whose opening parenthesis begins the span.
Node listOpenedBy(const Document& document, std::optional<Span> span)
{
    const Node node = span ? document.file(span->file).nodeAt(span->begin) : Node();
    return node.isList() && node.span().begin == span->begin ? node : Node();
}

Node followBreakpoint(const Document& document, const Change& change, const BreakpointList::Entry& entry)
{
    if (const Span span = entry.breakpoint.span; !span.empty()) {
        for (const Span part : {Span{span.file, span.begin, span.begin + 1}, span}) {
            if (const Node form = listOpenedBy(document, document.toCurrent(change.before, part)))
                return form;
        }
    }
    // It was moved, or its deletion was undone. Another statement that now has its place will not do.
    const Node form = debug::resolve(document.sources(), entry.anchor);
    return form && debug::plainText(form) == entry.anchor.text ? form : Node();
}

} // namespace

Node statementAt(const Document& document, Span place)
{
    const language::SourceFile& file = document.file(place.file);
    const auto innermost = [&](Span span) {
        Node node = debug::formAt(document.sources(), span);
        if (node && language::xml::isXml(node))
            return language::xml::treeOf(node) && !language::xml::isTree(node) ? node : Node();
        while (node && !(node.isList() && language::Form(node, *document.scenario()->vocabulary).isItem()))
            node = node.parent();
        return node;
    };
    const Node around = innermost(place);
    const Span line = file.lineAt(place.begin);
    if (!place.empty() || (around && around.span().begin >= line.begin))
        return around;
    for (std::uint32_t at = line.begin; at < line.end; ++at) {
        const Node node = file.text()[at] == (language::xml::isXml(file.root()) ? '<' : '(')
                              ? innermost({place.file, at, at + 1})
                              : Node();
        if (node && node.span().begin == at)
            return node;
    }
    return around;
}

QString BreakpointList::Entry::problem() const
{
    if (isLost())
        return tr("Its statement has been deleted.");
    const QString message = translatedMessage(status.message);
    switch (isEnabled ? status.fault : BreakpointFault::None) {
    case BreakpointFault::None: return {};
    case BreakpointFault::NoCode: return tr("Nothing here runs in the text of this run.");
    case BreakpointFault::UnknownVariable: return tr("No variable has this name.");
    case BreakpointFault::UnknownEntity: return tr("No entity, side, kind or group has this name.");
    case BreakpointFault::BadCondition: return tr("The condition is not valid: %1").arg(message);
    case BreakpointFault::ConditionFailed:
        return tr("The condition failed, and counted as false: %1").arg(message);
    }
    Q_UNREACHABLE();
}

Badge BreakpointList::Entry::look() const
{
    if (!isEnabled)
        return {"breakpoint-off", {}, Colour::Faint};
    if (!problem().isEmpty())
        return {"breakpoint-invalid", {}, Colour::Trigger};
    const bool isPlain = breakpoint.entity.empty() && breakpoint.condition.empty() && breakpoint.fromHit <= 1;
    return {isPlain ? "breakpoint" : "breakpoint-if", {}, Colour::Error};
}

BreakpointList::BreakpointList(Session& session) : m_session(session)
{
    connect(&session.document(), &Document::changed, this, &BreakpointList::followEdit);
    connect(&session, &Session::frameChanged, this, &BreakpointList::followFrame);
    // Save As gives the scenario another path.
    connect(&session.document(), &Document::storageChanged, this, [this] {
        if (!m_entries.empty())
            store();
    });
}

std::vector<debug::Breakpoint> BreakpointList::active() const
{
    std::vector<debug::Breakpoint> list;
    for (const Entry& entry : m_entries) {
        if (entry.isEnabled && !entry.isLost())
            list.push_back(entry.breakpoint);
    }
    return list;
}

void BreakpointList::toggle(Span place)
{
    const Node form = statementAt(m_session.document(), place);
    if (!form)
        return m_session.showMessage(
            tr("A breakpoint goes on a statement, a connection, a tree node or a step."));
    if (std::erase_if(m_entries, [&](const Entry& entry) { return entry.breakpoint.span == form.span(); }) ==
        0) {
        const bool isTrigger = form.head() == "when" || form.head() == "whenever";
        m_entries.push_back(
            {.breakpoint = {++m_lastId, isTrigger ? BreakpointKind::TriggerFires : BreakpointKind::Statement,
                            form.span()},
             .anchor = debug::anchorOf(form)});
    }
    publish();
}

void BreakpointList::addEvent(BreakpointKind kind, const QString& variable)
{
    m_entries.push_back({.breakpoint = {.id = ++m_lastId, .kind = kind, .variable = variable.toStdString()}});
    publish();
}

void BreakpointList::update(const Entry& entry)
{
    std::ranges::replace_if(
        m_entries, [&](const Entry& held) { return held.breakpoint.id == entry.breakpoint.id; }, entry);
    publish();
}

void BreakpointList::remove(std::uint64_t id)
{
    std::erase_if(m_entries, [id](const Entry& entry) { return entry.breakpoint.id == id; });
    publish();
}

void BreakpointList::clear()
{
    m_entries.clear();
    publish();
}

void BreakpointList::publish()
{
    store();
    Q_EMIT changed();
    Q_EMIT looksChanged();
}

void BreakpointList::followEdit(const Change& change)
{
    if (change.cause == Change::Cause::Opened)
        return load();
    if (m_entries.empty())
        return;
    bool hasLostOrFound = false;
    for (Entry& entry : m_entries) {
        if (entry.anchor.text.empty())
            continue;
        const Node form = followBreakpoint(m_session.document(), change, entry);
        hasLostOrFound |= entry.isLost() == static_cast<bool>(form);
        entry.breakpoint.span = form ? form.span() : Span();
        if (form && !debug::topLevelOf(form).isBroken())
            entry.anchor = debug::anchorOf(form);
    }
    store();
    // The views have not heard of the edit yet.
    QMetaObject::invokeMethod(
        this,
        [this, hasLostOrFound] {
            if (hasLostOrFound)
                Q_EMIT changed();
            Q_EMIT looksChanged();
        },
        Qt::QueuedConnection);
}

void BreakpointList::followFrame()
{
    bool looksDiffer = false;
    for (Entry& entry : m_entries) {
        const BreakpointFault before = std::exchange(entry.status, {}).fault;
        if (const auto& frame = m_session.frame()) {
            const auto status =
                std::ranges::find(frame->breakpoints, entry.breakpoint.id, &debug::BreakpointStatus::id);
            if (status != frame->breakpoints.end())
                entry.status = *status;
        }
        looksDiffer |= entry.status.fault != before;
    }
    if (looksDiffer)
        Q_EMIT looksChanged();
}

QString BreakpointList::settingsKey() const
{
    const Document& document = m_session.document();
    const QString path = (document.buffers().front().isCopy ? ":/copy" : "") + document.path();
    // Every new scenario has the same path until it is saved.
    if (path.startsWith(u":/new/"))
        return {};
    return "breakpoints/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

void BreakpointList::load()
{
    m_entries.clear();
    const QString key = settingsKey();
    for (const QVariant& stored : key.isEmpty() ? QVariantList() : QSettings().value(key).toList()) {
        const QVariantMap fields = stored.toMap();
        const auto text = [&](const char* name) { return fields[name].toString().toStdString(); };
        Entry entry{{.id = ++m_lastId,
                     .kind = static_cast<BreakpointKind>(
                         std::min(fields["kind"].toUInt(), static_cast<uint>(BreakpointKind::Error))),
                     .variable = text("variable"),
                     .entity = text("entity"),
                     .condition = text("condition"),
                     .fromHit = fields["fromHit"].toULongLong()},
                    fields["enabled"].toBool(),
                    {text("definition"), text("form"), fields["ordinal"].toUInt()}};
        if (const Node form = entry.anchor.text.empty()
                                  ? Node()
                                  : debug::resolve(m_session.document().sources(), entry.anchor))
            entry.breakpoint.span = form.span();
        m_entries.push_back(std::move(entry));
    }
    QMetaObject::invokeMethod(this, &BreakpointList::looksChanged, Qt::QueuedConnection);
}

void BreakpointList::store() const
{
    const QString key = settingsKey();
    if (key.isEmpty())
        return;
    QVariantList list;
    for (const Entry& entry : m_entries) {
        const debug::Breakpoint& breakpoint = entry.breakpoint;
        list.append(QVariantMap{{"kind", static_cast<int>(breakpoint.kind)},
                                {"variable", toQString(breakpoint.variable)},
                                {"entity", toQString(breakpoint.entity)},
                                {"condition", toQString(breakpoint.condition)},
                                {"fromHit", qulonglong{breakpoint.fromHit}},
                                {"enabled", entry.isEnabled},
                                {"definition", toQString(entry.anchor.definition)},
                                {"form", toQString(entry.anchor.text)},
                                {"ordinal", entry.anchor.ordinal}});
    }
    list.isEmpty() ? QSettings().remove(key) : QSettings().setValue(key, list);
}

} // namespace sandtable::ui
