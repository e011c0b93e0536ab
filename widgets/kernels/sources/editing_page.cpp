#include "widgets/kernels/sources/editing_page.h"

#include "widgets/common/labels.h"

namespace ks {

void EditingPage::addUndoStepFrom(EditStore& edits, const workspace::Workspace& before)
{
    const auto stepping = [this, &edits](
                              const workspace::Workspace& from, const workspace::Workspace& to, const Text& done) {
        return [this, &edits, from, to, done] {
            const bool stepped = edits.step(from, to);
            banner()->announce(stepped ? done : Text::tr("There have been other edits since. Use Undo in the editor."),
                stepped ? Severity::None : Severity::Warning);
            return stepped;
        };
    };
    if (edits.held() != before) {
        addUndoStep(stepping(edits.held(), before, Text::tr("Undone.")),
            stepping(before, edits.held(), Text::tr("Done again.")));
    }
}

} // namespace ks
