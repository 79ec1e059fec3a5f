#include "tests/benchmarks/report.h"

int main(int argc, char** argv)
{
    return sandtable::bench::runBenchmarks({argv + 1, argv + argc});
}
