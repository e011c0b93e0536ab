#include "core/artifacts/om/info_list.h"

#include <protozero/pbf_reader.hpp>

#include <functional>
#include <vector>

namespace ks::artifacts::om {
namespace {

constexpr auto lengthDelimited = protozero::pbf_wire_type::length_delimited;

std::string varintOf(std::uint64_t number)
{
    std::string bytes;
    protozero::write_varint(std::back_inserter(bytes), number);
    return bytes;
}

/// The message with the body of each field of that number passed through `change`.
std::string withFieldChanged(
    std::string_view message, std::uint32_t field, const std::function<std::string(std::string_view)>& change)
{
    std::string result;
    const char* copied = message.data();
    for (protozero::pbf_reader reader(message.data(), message.size()); reader.next(field, lengthDelimited);) {
        const char* lengthAt = reader.data().data();
        const protozero::data_view view = reader.get_view();
        const std::string_view body(view.data(), view.size());
        if (const std::string changed = change(body); changed != body) {
            result.append(copied, lengthAt).append(varintOf(changed.size())).append(changed);
            copied = body.data() + body.size();
        }
    }
    return result.append(copied, message.data() + message.size());
}

/// The bytes of each number of a ListValue, which may be packed or not.
std::vector<std::string_view> numbersIn(std::string_view list)
{
    constexpr std::uint32_t integers = 3;
    std::vector<std::string_view> numbers;
    for (protozero::pbf_reader reader(list.data(), list.size()); reader.next(integers);) {
        const char* start = reader.data().data();
        if (reader.wire_type() == lengthDelimited) {
            start = reader.get_view().data();
        } else {
            reader.skip();
        }
        for (const char* const end = reader.data().data(); start < end;) {
            const char* const first = start;
            protozero::skip_varint(&start, end);
            numbers.emplace_back(first, start);
        }
    }
    return numbers;
}

std::string listWithStoreSize(std::string_view list, std::uint64_t size)
{
    constexpr std::size_t sizesWithStore = 5;
    const std::vector<std::string_view> numbers = numbersIn(list);
    if (numbers.size() != sizesWithStore) {
        return std::string(list);
    }
    const std::string_view fifth = numbers.back();
    const auto spliced = [&](std::string_view around) {
        std::string bytes(around);
        if (fifth.data() >= around.data() && fifth.data() < around.data() + around.size()) {
            bytes.replace(static_cast<std::size_t>(fifth.data() - around.data()), fifth.size(), varintOf(size));
        }
        return bytes;
    };
    const std::string packed = withFieldChanged(list, 3, spliced);
    return packed != list ? packed : spliced(list);
}

bool isInfoList(std::string_view mapEntry)
{
    protozero::pbf_reader reader(mapEntry.data(), mapEntry.size());
    return reader.next(1, lengthDelimited) && reader.get_string() == "om_info_list";
}

} // namespace

std::string withStoreSize(std::string_view modelDef, std::uint64_t size)
{
    // ModelDef.attr, the map entry's value, and AttrDef.list.
    return withFieldChanged(modelDef, 11, [size](std::string_view entry) {
        if (!isInfoList(entry)) {
            return std::string(entry);
        }
        return withFieldChanged(entry, 2, [size](std::string_view attribute) {
            return withFieldChanged(
                attribute, 1, [size](std::string_view list) { return listWithStoreSize(list, size); });
        });
    });
}

} // namespace ks::artifacts::om
