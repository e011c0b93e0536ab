#pragma once

#include "core/tabs/tab_paths.h"

#include <nlohmann/json.hpp>

#include <memory>

namespace ks::tabs {

/// What a page needs to open again. Each page has its own struct of this shape.
template <class State>
concept TabState = std::equality_comparable<State> && requires(const State state, const TabPaths paths) {
    { state.type } -> std::convertible_to<std::string_view>;
    { state.toJson(paths) } -> std::same_as<text::JsonOut>;
    { state.inputs() } -> std::same_as<std::vector<Path>>;
};

/// The state of any one page, as a value. A state may also define `holdsWork` and `shows`.
class Tab {
public:
    template <TabState State>
    Tab(State state)
        : m_held(std::make_shared<const Holder<State>>(std::move(state)))
    {
    }

    /// Null if it is another page's.
    template <TabState State>
    const State* as() const
    {
        const auto* holder = dynamic_cast<const Holder<State>*>(m_held.get());
        return holder ? &holder->state : nullptr;
    }

    /// Its tag in a saved workspace.
    std::string_view type() const { return m_held->type(); }
    text::JsonOut toJson(const TabPaths& paths) const { return m_held->toJson(paths); }
    /// The files and folders that its page reads, which no export may replace.
    std::vector<Path> inputs() const { return m_held->inputs(); }
    /// Whether it holds something typed or edited, which is nowhere else.
    bool holdsWork() const { return m_held->holdsWork(); }
    /// Whether its page is the one that is asked for. By default, only if they are equal.
    bool shows(const Tab& wanted) const { return m_held->shows(wanted); }

    bool operator==(const Tab& other) const { return m_held->equals(other); }

private:
    struct Held {
        virtual ~Held() = default;
        virtual std::string_view type() const = 0;
        virtual text::JsonOut toJson(const TabPaths& paths) const = 0;
        virtual std::vector<Path> inputs() const = 0;
        virtual bool holdsWork() const = 0;
        virtual bool shows(const Tab& wanted) const = 0;
        virtual bool equals(const Tab& other) const = 0;
    };

    template <class State>
    struct Holder final : Held {
        explicit Holder(State given)
            : state(std::move(given))
        {
        }

        std::string_view type() const override { return state.type; }
        text::JsonOut toJson(const TabPaths& paths) const override { return state.toJson(paths); }
        std::vector<Path> inputs() const override { return state.inputs(); }
        bool equals(const Tab& other) const override { return other.as<State>() && *other.as<State>() == state; }

        bool holdsWork() const override
        {
            if constexpr (requires { state.holdsWork(); }) {
                return state.holdsWork();
            } else {
                return false;
            }
        }

        bool shows(const Tab& wanted) const override
        {
            if constexpr (requires { state.shows(state); }) {
                return wanted.as<State>() && state.shows(*wanted.as<State>());
            } else {
                return equals(wanted);
            }
        }

        State state;
    };

    std::shared_ptr<const Held> m_held;
};

/// How to read the saved tabs that have one tag.
struct TabType {
    std::string_view tag;
    Result<Tab> (*read)(const text::JsonField& field, const TabPaths& paths);
};

template <TabState State>
TabType tabTypeOf()
{
    return {State::type, [](const text::JsonField& field, const TabPaths& paths) -> Result<Tab> {
                KS_TRY(state, State::fromJson(field, paths));
                return Tab(std::move(state));
            }};
}

} // namespace ks::tabs
