#include "core/kernels/launch/launch_analysis.h"

#include "core/kernels/launch/dry_run.h"
#include "core/kernels/sources/code_text.h"
#include "core/kernels/sources/list_kernels.h"
#include "core/kernels/sources/wrapped_source.h"
#include "core/os/sha256.h"

#include <algorithm>

namespace ks::kernels {
namespace {

void addAnalysedFiles(LaunchAnalysis& analysis, const KernelLibrary& library)
{
    std::ranges::transform(library.sources, std::back_inserter(analysis.sources), &SourceFile::path);
    std::ranges::transform(library.headers, std::back_inserter(analysis.headers), &SourceFile::path);
    // Each is searched for from the start of its file.
    constexpr std::size_t mostDefinitions = 200;
    static const QRegularExpression defaulted(R"(#\s*ifndef\s+(\w+)\s*#\s*define\s+\1[ \t]+(\w+)[ \t]*\n)");
    for (const SourceFile& source : library.sources) {
        for (const auto& match : defaulted.globalMatch(codeOf(source.text))) {
            analysis.settableMacros[match.captured(1).toStdString()] = match.captured(2).toStdString();
        }
        for (const std::string& kernel : kernelsDefinedIn(source.text)) {
            if (analysis.definitions.size() < mostDefinitions) {
                analysis.definitions.emplace_back(kernel,
                    SourceLocation{.path = source.path, .line = lineOfKernel(source.text, kernel), .column = 1});
            }
        }
    }
}

Result<present::Report> analyseBareSource(const ProgramSpec& spec, LaunchAnalysis& analysis)
{
    std::vector<Path> folders;
    runtime::takeIncludeFolders(spec.options, spec.folder, folders);
    KS_TRY(library, loadLibrary(withCompanions(spec.source, spec.overrides.edits), folders, {}, spec.overrides));
    addAnalysedFiles(analysis, library);
    return present::Report{
        .headline = Text::tr("No launch yet"),
        .severity = Severity::Note,
        .facts = {{Text::tr("Next"), Text::tr("Run drafts a launch: it reads the kernel, and tries its guesses.")}},
    };
}

Result<present::Report> analyseLaunchFile(const ProgramSpec& spec, LaunchAnalysis& analysis)
{
    KS_TRY(file, readLaunchFile(spec.launch, spec.overrides.edits));
    if (const auto library = loadSources(file, spec.overrides)) {
        addAnalysedFiles(analysis, *library);
    }
    std::ranges::stable_partition(analysis.definitions,
        [&](const auto& definition) { return !file.steps.empty() && definition.first == file.steps.front().kernel; });
    KS_TRY(planned, dryRun({.launch = {spec.launch, spec.overrides}}, {}));
    return report(planned);
}

} // namespace

LaunchAnalysis analyseLaunch(const ProgramSpec& spec)
{
    LaunchAnalysis analysis{.textsDigest = textsDigestOf(spec)};
    if (spec.source != spec.launch) {
        analysis.kernels = kernelsDefinedIn(readSource(spec.source, spec.overrides.edits).value_or(""));
    }
    if (spec.launch.empty()) {
        analysis.plan = analyseBareSource(spec, analysis);
    } else {
        analysis.plan = analyseLaunchFile(spec, analysis);
    }
    return analysis;
}

std::string textsDigestOf(const ProgramSpec& spec)
{
    std::string texts = readSource(spec.launch, spec.overrides.edits).value_or("");
    if (const auto program = programOf(spec)) {
        texts += digestOf(program->source);
    }
    return os::sha256(texts);
}

} // namespace ks::kernels
