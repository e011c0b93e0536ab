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
    OpeningPage(const PageParts& parts, Path path);

    QString title() const override;
    tabs::Tab tab() const override { return tabs::FileTab{m_path}; }
    present::CommandLine command() const override { return {}; }
    void reload() override;

signals:
    void recognised(const ks::Recognised& file);

private:
    const EditStore& m_edits;
    Path m_path;
};

} // namespace ks
