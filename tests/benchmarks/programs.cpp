#include "tests/benchmarks/programs.h"

#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sandtable::bench {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder()
{
    std::string name = fs::temp_directory_path() / "sandtable-bench-XXXXXX";
    if (!mkdtemp(name.data()))
        throw std::runtime_error("no temporary folder could be made");
    m_path = name;
}

ScratchFolder::~ScratchFolder()
{
    fs::remove_all(m_path);
}

fs::path ScratchFolder::write(const std::string& name, const std::string& text) const
{
    std::ofstream(m_path / name) << text;
    return m_path / name;
}

std::string contentsOf(const fs::path& file)
{
    return (std::ostringstream() << std::ifstream(file).rdbuf()).str();
}

std::size_t runProgram(std::vector<std::string> words)
{
    // A child's peak starts as its parent's, so that is first brought down to what the parent needs now.
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        throw std::runtime_error(words[0] + " failed");
    return static_cast<std::size_t>(usage.ru_maxrss) << 10;
}

std::size_t runCommandLine(const std::string& command, const fs::path& file,
                           const std::vector<std::string>& options)
{
    std::vector<std::string> words{fs::read_symlink("/proc/self/exe").parent_path() / "sandtable-cli",
                                   command, file};
    words.insert(words.end(), options.begin(), options.end());
    return runProgram(std::move(words));
}

} // namespace sandtable::bench
