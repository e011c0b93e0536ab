#pragma once

#include "core/artifacts/artifact_format.h"
#include "core/artifacts/byte_fields.h"
#include "core/artifacts/diff/diff_item.h"
#include "core/artifacts/payload/payload_ref.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::artifacts {

/// What a format has read from one file. Every job and page gets its answers here, and needs to know no format.
class ArtifactContent : public std::enable_shared_from_this<ArtifactContent> {
public:
    virtual ~ArtifactContent() = default;

    virtual const Path& path() const = 0;
    /// Of the file, or for a pack of its binary.
    virtual std::uint64_t size() const = 0;
    /// For the hex view. Null if the file is JSON, which is shown as text.
    virtual const os::FileSlice* bytes() const = 0;

    /// One line for its row in a folder's table.
    virtual present::Cell summary() const = 0;
    /// For the details of that row.
    virtual present::Facts facts() const = 0;
    /// Without the problems and the cache entries, which artifactReport adds.
    virtual present::Report report() const = 0;
    /// The keys that follow "path", "kind" and "damaged".
    virtual void addJson(text::JsonOut& json) const = 0;
    /// The kernels and libraries, in any order.
    virtual std::vector<PayloadRef> payloads() const = 0;
    /// The operator calls that its kernels were compiled for.
    virtual std::vector<descriptor::Entry> entries() const = 0;
    /// It has been hashed. `name` is for an item that stands for the whole file.
    virtual Result<std::vector<DiffItem>> diffItems(const std::string& name, const Task& task) const = 0;

    /// Names and values that no table shows.
    virtual std::vector<text::OutlineNode> metadata() const { return {}; }
    /// The fields that touch a window of the file. A later one lies inside, or after, an earlier one.
    virtual std::vector<ByteField> fieldsIn(ByteRange /*window*/) const { return {}; }
    /// The file beside it that holds its payload, even if that file is missing.
    virtual Path binaryBeside() const { return {}; }
    /// Whether its entries are the operators of a graph, which can be replayed, and not just compiled kernels.
    virtual bool holdsGraph() const { return false; }
    /// The call that the whole file was compiled for, if there is only one.
    virtual std::optional<descriptor::Descriptor> singleOpCall() const { return std::nullopt; }
};

/// A content that keeps what was read as one struct, which Artifact::as hands out.
template <class Data>
class ContentOf : public ArtifactContent {
public:
    explicit ContentOf(Data read)
        : m_data(std::move(read))
    {
    }

    const Data& data() const { return m_data; }

protected:
    /// For tables, which keep alive what they show.
    std::shared_ptr<const Data> sharedData() const { return present::partOfShared(shared_from_this(), m_data); }

private:
    Data m_data;
};

/// One file as it was read, with what is wrong with it.
struct Artifact {
    /// Null if the file should be an artifact, but nothing of it could be read.
    const ArtifactFormat* format = nullptr;
    /// Never null.
    std::shared_ptr<const ArtifactContent> content;
    Problems problems;

    /// For what only one format can do, such as editing a store. Null if it is of another.
    template <class Data>
    const Data* as() const
    {
        const auto* held = dynamic_cast<const ContentOf<Data>*>(content.get());
        return held ? &held->data() : nullptr;
    }

    const Path& path() const { return content->path(); }
    std::uint64_t size() const { return content->size(); }
    bool damaged() const { return hasErrors(problems); }
};

/// Artifacts never change once read, so threads, tables and pages share them.
using ArtifactPtr = std::shared_ptr<const Artifact>;

Artifact unreadableArtifact(const Path& path, Problem why);

/// The descriptors of a pack, or of a model's operators that have a kernel.
std::vector<descriptor::Entry> entriesOf(const Artifact& artifact);
/// Every kernel and library in file order, those of nested models too. A pack has its binary.
std::vector<PayloadRef> payloadsOf(const Artifact& artifact);

} // namespace ks::artifacts
