#pragma once

#include "core/tabs/tab.h"
#include "widgets/common/page_position.h"

#include <QPointer>
#include <QWidget>

namespace ks {

/// Somewhere that the user has been.
struct Place {
    /// A page, or the start page. Null once it has been closed.
    QPointer<QWidget> view;
    /// What opens it again. None for the start page, and for a draft that was thrown away.
    std::optional<tabs::Tab> tab;
    PagePosition position;

    bool operator==(const Place& other) const
    {
        return view == other.view && position == other.position && (view || (tab && other.tab && *tab == *other.tab));
    }
};

/// What Back and Forward go through.
class PlaceHistory {
public:
    /// The user is leaving it for somewhere new, so there is no way forward any more.
    void remember(Place place);
    std::optional<Place> back(Place here) { return move(m_back, m_forward, std::move(here)); }
    std::optional<Place> forward(Place here) { return move(m_forward, m_back, std::move(here)); }
    bool canGoBack() const { return !m_back.empty(); }
    bool canGoForward() const { return !m_forward.empty(); }
    /// The places in a page belong to its successor. Without one, the page has been closed.
    void handOver(const QWidget* page, QWidget* successor);

private:
    static std::optional<Place> move(std::vector<Place>& from, std::vector<Place>& to, Place here);

    std::vector<Place> m_back;
    std::vector<Place> m_forward;
};

} // namespace ks
