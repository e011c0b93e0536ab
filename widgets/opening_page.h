#pragma once

#include "widgets/page_type.h"

namespace ks {

/// What a file has turned out to be.
struct Recognised {
    Path path;
    bool isWorkspace = false;
    /// Null if no page opens it, and then `tab` says why.
    const PageType* type = nullptr;
    Result<tabs::Tab> tab = badInput({});
    /// It is a file, which Open As might still read.
    bool isReadable = false;
};

/// Holds a file's place among the tabs while its content is looked at. That can be slow on a network's disk, and
/// an archive is unpacked first.
class OpeningPage : public Page {
    Q_OBJECT

public:
    /// Where the name is from: a saved tab, a link in an answer, or the user. The last may be HOST:PATH, and that host
    /// is asked anew.
    enum class Name : std::uint8_t { Saved, Linked, Given };

    OpeningPage(const PageParts& parts, Path path, Name name = Name::Saved);

    QString title() const override;
    tabs::Tab tab() const override { return tabs::FileTab{m_path}; }
    present::CommandLine command() const override { return {}; }
    void reload() override;

signals:
    void recognised(const ks::Recognised& file);

private:
    const EditStore& m_edits;
    Path m_path;
    Name m_name;
};

} // namespace ks
