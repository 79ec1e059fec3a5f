#include "widgets/plan/offered_fix.h"

#include "widgets/map/map_edits.h"
#include "widgets/theme/painting.h"

#include <QCoreApplication>

namespace sandtable::ui {
namespace {

struct OfferWords {
    Q_DECLARE_TR_FUNCTIONS(OfferedFix)
};

} // namespace

std::optional<language::QuickFix> offeredFix(const Session& session, const language::Diagnostic& problem)
{
    using enum language::DefinitionKind;
    const debug::Frame* frame = session.frame().get();
    const debug::EntityMark* mark = frame ? frame->find(session.selectedEntity()) : nullptr;
    // The one warning that stands on the name of a behaviour is that it is unused.
    if (!mark || problem.severity != language::Severity::Warning)
        return problem.fix;
    const auto scenario = session.document().scenario();
    const auto behaviour = std::ranges::find_if(scenario->definitions, [&](const language::Definition& each) {
        return each.kind >= Plan && each.kind <= Graph && each.nameNode &&
               each.nameNode.span() == problem.span;
    });
    const language::Definition* entity =
        map_edits::find(*scenario, Entity, (*frame->species)[mark->species].name);
    if (!entity || behaviour == scenario->definitions.end())
        return problem.fix;
    language::Edit edit = map_edits::assign(*entity, *behaviour, false);
    if (!edit)
        return problem.fix;
    const QString title = map_edits::runsOf(*entity).empty() ? OfferWords::tr("Have %1 run it")
                                                             : OfferWords::tr("Have %1 run it instead");
    return language::QuickFix{title.arg(toQString(entity->name)).toStdString(), std::move(edit.splices)};
}

} // namespace sandtable::ui
