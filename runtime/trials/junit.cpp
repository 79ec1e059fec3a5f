#include "trials/test_wording.h"

#include "language/utf8.h"

#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>

#include <sstream>

namespace sandtable::trials {
namespace {

/// XML has no way to write most control characters, nor a file name that is not UTF-8.
std::string xmlText(std::string text)
{
    text = language::asUtf8(std::move(text));
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
    for (const char* noncharacter : {"\uFFFE", "\uFFFF"})
        boost::replace_all(text, noncharacter, "?");
    return text;
}

void setAttribute(pugi::xml_node element, const char* name, const std::string& text)
{
    element.append_attribute(name) = xmlText(text).c_str();
}

/// Gives an element the totals of the cases in it.
void setTotals(pugi::xml_node element)
{
    for (const auto& [name, path] :
         {std::pair("tests", ".//testcase"), {"failures", ".//failure"}, {"errors", ".//error"}})
        element.append_attribute(name) = element.select_nodes(path).size();
}

void addSuite(pugi::xml_node suite, const TestReport& report, const std::vector<std::string>& options)
{
    const language::SourceSet& sources = report.scenario->sources;
    const std::string path = mainPathOf(report);
    setAttribute(suite, "name", path);
    const pugi::xml_node seeds = suite.append_child("properties").append_child("property");
    setAttribute(seeds, "name", "seeds");
    setAttribute(seeds, "value", report.seeds.text());
    const auto addCase = [&](const std::string& name) {
        const pugi::xml_node element = suite.append_child("testcase");
        setAttribute(element, "name", name);
        setAttribute(element, "classname", path);
        return element;
    };

    if (!report.scenario->program) {
        std::string diagnostics;
        for (const language::Diagnostic& diagnostic : report.scenario->diagnostics)
            diagnostics += sources.render(diagnostic);
        const pugi::xml_node error = addCase("(no mistake in the text)").append_child("error");
        setAttribute(error, "message", "the scenario cannot run");
        error.text() = xmlText(diagnostics).c_str();
    } else if (!report.hasExpectations()) {
        setAttribute(addCase("(something is expected)").append_child("failure"), "message", nothingExpected);
    }
    for (const TestCase& testCase : report.cases) {
        pugi::xml_node element = addCase(testCase.expectation == language::DefinitionId::None
                                             ? nameOf(report, testCase)
                                             : report.scenario->definition(testCase.expectation).name);
        if (testCase.failedSeeds == 0)
            continue;
        const pugi::xml_node failure = element.append_child("failure");
        setAttribute(failure, "message", headlineOf(report, testCase.failures.front()));
        failure.text() = xmlText(accountOf(report, testCase, options)).c_str();
    }
    setTotals(suite);
}

} // namespace

std::string toJUnit(std::span<const TestReport> reports, const std::vector<std::string>& options)
{
    pugi::xml_document document;
    pugi::xml_node suites = document.append_child("testsuites");
    for (const TestReport& report : reports)
        addSuite(suites.append_child("testsuite"), report, options);
    setTotals(suites);
    std::ostringstream text;
    document.save(text, "  ");
    return std::move(text).str();
}

} // namespace sandtable::trials
