#pragma once

#include "core/present/row_links.h"
#include "core/present/table.h"
#include "core/workspace/workspace.h"

class QObject;

namespace ks {

class Page;

enum class CompareSide : std::uint8_t { Entry, Request };

/// What a page can ask of the window around it.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Opens the file, and shows the line or byte if the place has one.
    virtual void openLocation(const SourceLocation& location) = 0;
    virtual void openTab(const workspace::Tab& tab) = 0;
    /// Closes a page that has nothing to show, in favour of the tab.
    virtual void replace(Page& page, const workspace::Tab& tab) = 0;
    /// Puts the descriptor on one side of the latest comparison. With no side given, on the one that is empty.
    virtual void compare(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side) = 0;
    /// Gives the latest launch, or one that the user picks, the descriptor's tensors.
    virtual void useInLaunch(const descriptor::Descriptor& descriptor) = 0;
    virtual void showDetails(const QObject& source, present::Facts facts) = 0;
    /// The same, but only if the details in sight are still those of this source.
    virtual void updateDetails(const QObject& source, present::Facts facts) = 0;
    virtual void announce(const Text& text, Severity severity) = 0;
    /// The open files and folders that can hold descriptors.
    virtual std::vector<Path> descriptorSources() const = 0;
};

} // namespace ks
