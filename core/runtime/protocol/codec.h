#pragma once

#include "core/base/bytes.h"
#include "core/tensor/verification.h"

#include <memory>
#include <tuple>
#include <variant>

namespace ks::runtime {

// Structs to bytes and back, for the worker's pipe and the capture's journal. A struct's `fields` lists what is kept.

/// A frame is its length in eight bytes, then its body.
constexpr std::size_t frameHeadSize = 8;

constexpr ErrorKind lastOf(ErrorKind /*tag*/)
{
    return ErrorKind::Cancelled;
}

template <class T>
auto fieldsOf(T& value)
{
    if constexpr (std::is_same_v<std::remove_const_t<T>, Text>) {
        return std::tie(value.pattern, value.values, value.translatable);
    } else if constexpr (std::is_same_v<std::remove_const_t<T>, tensor::Mismatches>) {
        return std::tie(
            value.count, value.firstIndex, value.firstGot, value.firstWanted, value.worstError, value.toleranceNeeded);
    } else {
        return T::fields(value);
    }
}

class Encoder {
public:
    template <class Message>
    std::string frame(const Message& message)
    {
        m_bytes.resize(frameHeadSize);
        put(message);
        const std::uint64_t size = m_bytes.size() - frameHeadSize;
        std::memcpy(m_bytes.data(), &size, frameHeadSize);
        return std::move(m_bytes);
    }

private:
    void put(const std::string& text)
    {
        put(std::uint64_t{text.size()});
        m_bytes += text;
    }

    void put(const std::shared_ptr<const std::string>& text)
    {
        put(text != nullptr);
        if (text) {
            put(*text);
        }
    }

    template <class T>
    void put(const std::vector<T>& list)
    {
        put(std::uint64_t{list.size()});
        for (const T& element : list) {
            put(element);
        }
    }

    template <class T>
    void put(const std::optional<T>& value)
    {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }

    template <class... Cases>
    void put(const std::variant<Cases...>& value)
    {
        put(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& held) { this->put(held); }, value);
    }

    template <class T>
    void put(const T& value)
    {
        if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
            appendNumber(m_bytes, static_cast<std::uint8_t>(value));
        } else if constexpr (std::is_arithmetic_v<T>) {
            appendNumber(m_bytes, value);
        } else {
            std::apply([&](const auto&... field) { (this->put(field), ...); }, fieldsOf(value));
        }
    }

    std::string m_bytes;
};

/// The other end may have had its memory overwritten by a kernel, so nothing it sends is trusted.
class Decoder {
public:
    explicit Decoder(std::string_view body)
        : m_reader(body)
    {
    }

    template <class Message>
    Result<Message> message()
    {
        Message decoded;
        if (!get(decoded) || m_reader.remaining() > 0) {
            return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
        }
        return decoded;
    }

private:
    bool get(std::string& text)
    {
        const auto bytes =
            m_reader.read<std::uint64_t>("").and_then([&](auto size) { return m_reader.take(size, ""); });
        text = bytes.value_or("");
        return bytes.has_value();
    }

    bool get(std::shared_ptr<const std::string>& shared)
    {
        std::optional<std::string> text;
        const bool sound = get(text);
        if (text) {
            shared = std::make_shared<const std::string>(std::move(*text));
        }
        return sound;
    }

    template <class T>
    bool get(std::vector<T>& list)
    {
        constexpr int deepest = 16;
        std::uint64_t count = 0;
        bool sound = ++m_depth <= deepest && get(count);
        while (sound && list.size() < count) {
            sound = get(list.emplace_back());
        }
        --m_depth;
        return sound;
    }

    template <class T>
    bool get(std::optional<T>& value)
    {
        bool present = false;
        if (!get(present)) {
            return false;
        }
        if (!present) {
            return true;
        }
        return get(value.emplace(T{}));
    }

    template <class... Cases>
    bool get(std::variant<Cases...>& value)
    {
        std::uint8_t wanted = 0;
        if (!get(wanted)) {
            return false;
        }
        // The fold counts through the cases, and reads the one at the wanted index.
        std::uint8_t index = 0;
        return ((index++ == wanted && get(value.template emplace<Cases>())) || ...);
    }

    template <class T>
    bool get(T& value)
    {
        if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
            std::uint8_t number = 0;
            const bool read = get(number);
            value = static_cast<T>(number);
            if constexpr (std::is_enum_v<T>) {
                return read && value <= lastOf(T{});
            } else {
                return read && number <= 1;
            }
        } else if constexpr (std::is_arithmetic_v<T>) {
            const auto number = m_reader.read<T>("");
            value = number.value_or(T{});
            return number.has_value();
        } else {
            return std::apply([&](auto&... field) { return (this->get(field) && ...); }, fieldsOf(value));
        }
    }

    ByteReader m_reader;
    int m_depth = 0;
};

} // namespace ks::runtime
