#pragma once

#include <csignal>
#include <sys/resource.h>

namespace sandtable::test {

/// While it lives, this process can write no file past so many bytes, as if the disk were full.
class FileSizeLimit
{
public:
    explicit FileSizeLimit(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{bytes, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

} // namespace sandtable::test
