#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"

#include <algorithm>
#include <array>

namespace ks::bench {

bool measureFrameworks(const Path& scratch)
{
    makeTritonCache(scratch / "cache", 10'000);
    makeExecutions(scratch / "run.log", 1'000'000);
    makeTorchTrace(scratch / "trace.log", 5000);
    const QStringList sumByShape{"mawk", "-F,",
        R"($4 == "exec" {sum[$(NF - 1)] += $NF} END {for (shape in sum) print shape, sum[shape]})", "run.log"};
    const std::array within{report("explaining 10,000 Triton variants",
                                run({cliProgram(), "explain", "--json", "cache"}, scratch).seconds, 20, " s"),
        report("hotspots of a million exec lines, against mawk summing them by shape",
            ratioOf({cliProgram(), "hotspots", "--json", "run.log"}, sumByShape, scratch), 1, "x"),
        report("peak memory for a torch.compile trace of 1 GB",
            peakMebibytes({cliProgram(), "explain", "--json", "trace.log"}, scratch), 256, " MiB")};
    return std::ranges::count(within, false) == 0;
}

} // namespace ks::bench
