#include "app/gui/place_history.h"

namespace ks {

void PlaceHistory::remember(Place place)
{
    constexpr std::size_t mostPlaces = 100;
    m_forward.clear();
    if (m_back.empty() || m_back.back() != place) {
        m_back.push_back(std::move(place));
    }
    if (m_back.size() > mostPlaces) {
        m_back.erase(m_back.begin());
    }
}

std::optional<Place> PlaceHistory::move(std::vector<Place>& from, std::vector<Place>& to, Place here)
{
    while (!from.empty()) {
        Place next = std::move(from.back());
        from.pop_back();
        if (next != here && (next.view || next.tab)) {
            to.push_back(std::move(here));
            return next;
        }
    }
    return std::nullopt;
}

void PlaceHistory::handOver(const QWidget* page, QWidget* successor)
{
    for (std::vector<Place>* places : {&m_back, &m_forward}) {
        for (Place& place : *places) {
            if (place.view == page) {
                place.view = successor;
            }
        }
    }
}

} // namespace ks
