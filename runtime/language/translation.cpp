#include "language/translation.h"

#include <atomic>
#include <mutex>
#include <unordered_set>

namespace sandtable::language {
namespace {

std::atomic<Translator> currentTranslator = nullptr;
thread_local int englishScopes = 0;

} // namespace

void setTranslator(Translator translator)
{
    currentTranslator = translator;
}

const char* tr(const char* english)
{
    const Translator translator = currentTranslator;
    if (!translator || englishScopes > 0)
        return english;
    static std::mutex mutex;
    static std::unordered_set<std::string> kept;
    std::string translated = translator(english);
    const std::scoped_lock lock(mutex);
    return kept.insert(std::move(translated)).first->c_str();
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

} // namespace sandtable::language
