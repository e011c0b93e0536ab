#pragma once

#include "widgets/common/page.h"
#include "widgets/kernels/sources/edit_store.h"

namespace ks {

/// A page without an editor whose buttons change the workspace's edits.
class EditingPage : public Page {
    Q_OBJECT

public:
    using Page::Page;

protected:
    /// Lets Ctrl+Z go back to `before` from the edits as they are now.
    void addUndoStepFrom(EditStore& edits, const workspace::Workspace& before);
};

} // namespace ks
