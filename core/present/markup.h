#pragma once

#include "core/present/table_export.h"

namespace ks::present {

/// A page as it grows. The markup is ours; every value is escaped.
class Markup {
public:
    explicit Markup(HomePaths homePaths)
        : m_homePaths(homePaths)
    {
    }

    template <class... Values>
    void put(const char* markup, const Values&... values)
    {
        m_text += Text{markup, {escaped(Text::of(values))...}, true}.english() + "\n";
    }

    const std::string& text() const { return m_text; }

private:
    Text escaped(const Text& text) const;

    HomePaths m_homePaths;
    std::string m_text;
};

} // namespace ks::present
