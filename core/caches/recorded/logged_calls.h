#pragma once

#include "core/caches/recorded/aclnn_key.h"
#include "core/caches/recorded/records.h"
#include "core/profiles/logs/log_header.h"
#include <deque>
#include <map>
#include <set>

namespace ks::caches {

/// Follows one process through the lines of modules OP and TEFUSION: its aclnn calls, thread by thread, and its
/// compiles.
class LoggedCalls {
public:
    explicit LoggedCalls(std::int64_t pid)
        : m_process{.pid = pid}
    {
    }

    static bool isOfInterest(const profiles::LogHeader& header)
    {
        return header.module == "OP" || header.module == "TEFUSION";
    }
    /// Whether the line told of a call or a compile.
    bool take(const profiles::LogHeader& header, const Path& file, std::uint64_t line);
    /// Nothing if it neither called nor compiled.
    std::optional<RecordedProcess> finish();

private:
    /// The calls of one API that missed, each with the latest call that had its key.
    struct Entries {
        std::map<AclnnKey, std::uint32_t> callWith;
        std::deque<std::map<AclnnKey, std::uint32_t>::const_iterator> latest;
    };

    /// A call that has missed so far. More of its lines may follow.
    struct OpenCall {
        RecordedCall call;
        std::optional<AclnnKey> key;
        bool wasFull = false;
        bool askedOperatorCache = false;
    };

    struct Thread {
        std::optional<OpenCall> open;
        std::string pieces;
        std::string inputs;
        std::map<NameId, Entries> apis;
        std::uint64_t distinct = 0;
        /// torch_npu asks the cache itself, before phase 1, so its hits log no arguments.
        bool isOfTorch = false;
        /// Its cache is the one that never evicts.
        bool freezes = false;
        bool isFull = false;
    };

    bool takeOperatorLine(std::string_view text, RecordedCall call);
    void takeArguments(Thread& thread, const RecordedCall& call);
    void takeHit(Thread& thread, const RecordedCall& call);
    void takeOperatorCache(Thread& thread, const RecordedCall& call, bool hit);
    bool takeCompile(std::string_view text, RecordedCall call);
    void open(Thread& thread, const RecordedCall& call);
    void close(Thread& thread);
    RecordedMiss causeOf(const Thread& thread, const OpenCall& open);

    RecordedProcess m_process;
    std::map<std::string, Thread, std::less<>> m_threads;
    std::set<std::string, std::less<>> m_compiledKernels;
    std::set<NameId> m_compiledOperators;
    /// Hits are logged at level info, and misses as warnings.
    bool m_logsHits = false;
};

} // namespace ks::caches
