#pragma once

#include "core/text/json.h"

namespace ks::text {

/// A value in one of our own JSON formats, read strictly. It knows its key, so errors say
/// "args[1].count: expected a whole number, found true".
class JsonField {
public:
    explicit JsonField(const Json& root)
        : m_value(&root)
    {
    }

    /// False when the key is missing or null.
    explicit operator bool() const;
    JsonField operator[](std::string_view key) const;
    const Json& json() const { return *m_value; }
    const std::string& key() const { return m_key; }

    bool isString() const;
    bool isList() const;

    /// Fails unless this is an object with no key outside `known`, so that a misspelt key is never ignored.
    Result<> expectObject(std::initializer_list<std::string_view> known) const;
    /// Fails unless "version" is between 1 and `newest`.
    Result<> expectVersion(std::int64_t newest) const;

    Result<std::string> string() const;
    Result<std::string> stringOr(std::string fallback) const;
    /// Takes 64, 64.0 and 6.4e1 alike.
    Result<std::int64_t> integer() const;
    Result<std::uint64_t> unsignedInteger() const;
    Result<double> number() const;
    Result<bool> boolean() const;
    Result<bool> booleanOr(bool fallback) const { return *this ? boolean() : fallback; }

    /// The enumerator at the position of this string among `names`, in any letter case.
    template <class Enum>
    Result<Enum> oneOf(std::span<const std::string_view> names) const
    {
        KS_TRY(position, positionIn(names));
        return static_cast<Enum>(position);
    }

    /// A missing list or object counts as an empty one.
    Result<std::vector<JsonField>> list() const;
    Result<std::vector<std::pair<std::string, JsonField>>> members() const;

    /// Reads each element of a list with `read`, which returns a Result.
    template <class Read, class T = std::invoke_result_t<Read, const JsonField&>::value_type>
    Result<std::vector<T>> listOf(Read read) const
    {
        KS_TRY(fields, list());
        std::vector<T> values;
        for (const JsonField& field : fields) {
            KS_TRY(value, std::invoke(read, field));
            values.push_back(std::move(value));
        }
        return values;
    }

    Failure expected(const Text& what) const;
    Failure invalid(const Text& why) const;

private:
    JsonField(const Json* value, std::string key)
        : m_value(value)
        , m_key(std::move(key))
    {
    }

    Result<std::size_t> positionIn(std::span<const std::string_view> names) const;

    const Json* m_value;
    std::string m_key;
};

} // namespace ks::text
