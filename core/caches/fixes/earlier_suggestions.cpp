#include "core/caches/fixes/earlier_suggestions.h"

#include "core/base/strings.h"
#include "core/text/json.h"
#include "core/text/text_stream.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::caches {
namespace {

/// People and other programs leave out keys, add others, or write them in another order.
bool startsWithKeys(const text::JsonOut& object, std::initializer_list<std::string_view> keys)
{
    auto item = object.begin();
    for (const std::string_view key : keys) {
        if (!object.is_object() || item == object.end() || item.key() != key) {
            return false;
        }
        ++item;
    }
    return true;
}

/// Takes a file's entries one by one, for as long as they can all be suggestions.
class SuggestionTally {
public:
    bool take(const text::JsonOut& entry)
    {
        const auto mark = entry.find("suggested_by");
        m_allMarked = m_allMarked && mark != entry.end() && *mark == "kernelscope";
        m_allOld = m_allOld && (isOldDescriptor(entry) || isOldSingleOp(entry))
            && m_seen.insert(text::oneLine(entry)).second; // a trace repeats itself, and suggestions never do
        return m_allMarked || m_allOld;
    }

    bool areSuggestions() const { return m_allMarked || (m_allOld && m_hasRanges); }

private:
    bool isOldDescriptor(const text::JsonOut& entry)
    {
        const std::initializer_list<std::string_view> keys{
            "op_type", "attributes", "scope_id", "binaries", "tensors", "outputs"};
        const std::initializer_list<std::string_view> tensorKeys{
            "dtype", "format", "origin_format", "shape", "origin_shape", "shape_range"};
        return entry.size() == keys.size() && startsWithKeys(entry, keys)
            && areOldTensors(entry.at("tensors"), tensorKeys) && areOldTensors(entry.at("outputs"), tensorKeys);
    }

    bool isOldSingleOp(const text::JsonOut& entry)
    {
        const std::initializer_list<std::string_view> keys{"op", "input_desc", "output_desc"};
        const std::initializer_list<std::string_view> tensorKeys{"type", "format", "shape"};
        return entry.size() == keys.size() + entry.count("attr") && startsWithKeys(entry, keys)
            && areOldTensors(entry.at("input_desc"), tensorKeys) && areOldTensors(entry.at("output_desc"), tensorKeys);
    }

    bool areOldTensors(const text::JsonOut& tensors, std::initializer_list<std::string_view> keys)
    {
        for (const text::JsonOut& tensor : tensors) {
            if (!startsWithKeys(tensor, keys)) {
                return false;
            }
            m_hasRanges = m_hasRanges || !tensor.value("shape_range", text::JsonOut()).empty();
        }
        return tensors.is_array();
    }

    bool m_allMarked = true;
    bool m_allOld = true;
    bool m_hasRanges = false;
    std::set<std::string> m_seen;
};

/// Null if it is no JSON.
text::JsonOut parsedInOrder(std::string_view text)
{
    return text::parseJson(text) ? text::JsonOut::parse(text) : text::JsonOut();
}

} // namespace

bool holdsSuggestions(const Path& path)
{
    auto stream = text::TextStream::open(os::resolvedPath(path));
    if (!stream) {
        return false;
    }
    SuggestionTally tally;
    if (trimmed(stream->head()).starts_with('[')) {
        const text::JsonOut list = parsedInOrder(stream->whole(text::maxJsonBytes).value_or(""));
        return list.is_array()
            && std::ranges::all_of(list, [&](const text::JsonOut& entry) { return tally.take(entry); })
            && tally.areSuggestions();
    }
    const auto read = stream->forEachLine({}, [&](const text::TextStream::Line& line) -> Result<> {
        if (!trimmed(line.text).empty() && !tally.take(parsedInOrder(line.text))) {
            return cancelled();
        }
        return {};
    });
    return read && tally.areSuggestions();
}

} // namespace ks::caches
