#pragma once

#include "core/caches/importers/trace_builder.h"

#include <set>
#include <span>

namespace ks::caches {

enum class Recognition : std::uint8_t {
    No,
    /// It has a form that many files share, such as JSON. The importer reads it when asked to.
    Possibly,
    /// It has a mark of this kind of recording, so the window opens it as a trace whatever it is named.
    Surely,
};

/// One kind of recording. To add one, implement this or LogImporter, and list it in importer_list.cpp.
/// It is called once for each file and never for each event. It holds no state: see `TraceBuilder::kept`.
class Importer {
public:
    virtual ~Importer() = default;

    /// "an msprof profile", for the message that lists what can be read.
    virtual Text name() const = 0;
    /// The cache that its requests go to, with the kind of evidence and the words for it.
    virtual const CacheType& cache() const = 0;
    /// `head` is the first megabytes of the text.
    virtual Recognition recognise(std::string_view head) const = 0;
    virtual Result<> read(text::TextStream& stream, TraceBuilder& builder, const Task& task) const = 0;

    /// For JSON that is only `Possibly` its own: whether a first record with these keys is.
    virtual bool recognisesRecord(const std::set<std::string>& /*keys*/) const { return false; }
    /// Whether a file in a folder of logs is one of its recordings.
    virtual bool isFoundAmongLogs(const Path& /*file*/, std::string_view head) const
    {
        return recognise(head) == Recognition::Surely;
    }
};

/// The first that recognises a text reads it.
std::span<const Importer* const> importers();

} // namespace ks::caches
