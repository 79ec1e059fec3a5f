#pragma once

#include "tests/support/play.h"

namespace sandtable::test {

/// A file of format 4 whose tree Main is `nodes`, with `more` after that tree.
inline QString xmlFileOf(const QString& nodes, const QString& more = {})
{
    return "<root BTCPP_format='4' main_tree_to_execute='Main'>\n<BehaviorTree ID='Main'>\n" + nodes +
           "\n</BehaviorTree>\n" + more + "</root>\n";
}

/// A scenario that includes this XML, and has these forms.
inline std::shared_ptr<const language::Scenario>
compileWithXml(const QString& xml, const QString& forms,
               const language::Vocabulary& vocabulary = world::builtInVocabulary())
{
    const language::SourceSet sources("scenario.sand", [&](const std::filesystem::path& path) {
        return language::FileContent{
            (path == "tree.xml" ? xml : "(include \"tree.xml\")\n" + forms).toStdString(), {}};
    });
    return language::compile(sources, vocabulary);
}

inline const QString loggedRobot = " (log-leaves) (entity robot (run Main))";

} // namespace sandtable::test
