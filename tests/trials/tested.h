#pragma once

#include "tests/support/play.h"
#include "trials/test_runner.h"

namespace sandtable::test {

/// Throws the diagnostics if the text has an error.
inline trials::TestReport testText(const QString& text, const trials::TestRequest& request = {})
{
    return trials::runTests(rulesOf(compileText(text))->scenario, request);
}

} // namespace sandtable::test
