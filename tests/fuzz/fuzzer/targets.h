#pragma once

#include <array>
#include <string_view>

namespace ks::fuzz {

// Each reads one input as the product would, uses what was read, and aborts if a promise is broken.

/// The pack's JSON, its `.info` file and its binary, with a zero byte after each of the first two.
void packs(std::string_view input);
void stores(std::string_view input);
void models(std::string_view input);
void traces(std::string_view input);
/// One file of an Ascend profile.
void ascendProfiles(std::string_view input);
/// A CANN log or a pasted error: its lines and its faults.
void cannLogs(std::string_view input);
/// A log or a trace of torch.compile.
void torchLogs(std::string_view input);
/// A oneDNN log, for its hotspots and as a captured program's output.
void oneDnnLogs(std::string_view input);
/// A pack's metadata, its IR and the IR of another, with a zero byte between.
void tritonPacks(std::string_view input);
/// An entry, a request, and what is typed over one part of the entry: one a line.
void descriptors(std::string_view input);
void launches(std::string_view input);
/// An expression, then NAME=EXPRESSION for each name, with semicolons between.
void expressions(std::string_view input);
/// A condition of a T1 problem, over A and B.
void pythonExpressions(std::string_view input);
/// Those of Kernel Tuner, KTT or CLBlast, or T4.
void tunerResults(std::string_view input);
/// A kernel named dense, as a draft reads it.
void draftedSources(std::string_view input);
void npy(std::string_view input);
/// The body of a request or a reply.
void messages(std::string_view input);
/// The journal of one captured process.
void journals(std::string_view input);
/// A report that `doctor` has saved.
void diagnoses(std::string_view input);
/// A code object, a zebin, a cubin or PTX, as far as it is read without another program.
void gpuBinaries(std::string_view input);
/// A T1 problem.
void tuningProblems(std::string_view input);
/// A ZIP or tar archive.
void archives(std::string_view input);
/// What a host prints for a folder, and also a name that may be HOST:PATH.
void remoteListings(std::string_view input);
/// One result, read as each kind of answer.
void clangdAnswers(std::string_view input);

struct Target {
    std::string_view name;
    void (*run)(std::string_view input) = nullptr;
    bool readsText = false;
};

inline constexpr auto allTargets = std::to_array<Target>({{"packs", packs, true}, {"stores", stores},
    {"models", models}, {"traces", traces, true}, {"profiles", ascendProfiles, true}, {"logs", cannLogs, true},
    {"descriptors", descriptors, true}, {"launches", launches, true}, {"expressions", expressions, true},
    {"npy", npy, true}, {"messages", messages}, {"journals", journals}, {"diagnoses", diagnoses, true},
    {"gpu", gpuBinaries}, {"python", pythonExpressions, true}, {"tuners", tunerResults, true},
    {"drafts", draftedSources, true}, {"torch", torchLogs, true}, {"onednn", oneDnnLogs, true},
    {"triton", tritonPacks, true}, {"problems", tuningProblems, true}, {"archives", archives},
    {"listings", remoteListings, true}, {"clangd", clangdAnswers, true}});

} // namespace ks::fuzz
