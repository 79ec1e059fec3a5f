// The entry points for libFuzzer. `fuzzer --target=NAME` first writes that target's seeds into the folder
// "corpus" and its dictionary into "words", both in the working folder.

#include "tests/fuzz/target.h"

#include <fmt/ranges.h>

#include <filesystem>
#include <fstream>

using namespace sandtable::test::fuzz;

namespace {

const Target* chosen = nullptr;

void prepare(const std::string& name)
{
    std::filesystem::create_directory("corpus");
    for (int number = 0; const std::string& seed : chosen->seeds())
        std::ofstream("corpus/seed-" + std::to_string(++number), std::ios::binary) << seed;
    for (const auto& [title, input] : findings(name))
        std::ofstream("corpus/" + title, std::ios::binary) << input;
    std::ofstream dictionary("words");
    for (const std::string& word : chosen->words())
        dictionary << fmt::format("\"\\x{:02x}\"\n",
                                  fmt::join(std::vector<std::uint8_t>(word.begin(), word.end()), "\\x"));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    for (const auto& [name, target] : targets()) {
        if (*argc > 1 && (*argv)[1] == "--target=" + name) {
            chosen = &target;
            prepare(name);
            return 0;
        }
    }
    fmt::print(stderr, "The first argument must be one of:\n");
    for (const auto& [name, target] : targets())
        fmt::print(stderr, "  --target={}\n", name);
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen->tryInput({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned int seed)
{
    Dice dice(seed);
    if (dice() % 4 != 0) {
        const std::string input = chosen->mutate({data, data + size}, dice);
        if (!input.empty() && input.size() <= room)
            return std::ranges::copy(input, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, room);
}
// NOLINTEND(readability-identifier-naming)
