#include "core/kernels/sources/edits_json.h"

#include "core/base/strings.h"
#include "core/os/relative_path.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

text::JsonOut editsJson(const Edits& edits, const Path& savedIn)
{
    text::JsonOut list = text::JsonOut::array();
    for (const auto& [path, text] : edits) {
        list.push_back({{"file", os::pathFrom(savedIn, path)}, {"lines", split(text, '\n')}});
    }
    return list;
}

Result<Edits> readEdits(const text::JsonField& list, const Path& savedIn)
{
    KS_TRY(fields, list.list());
    Edits edits;
    for (const text::JsonField& field : fields) {
        KS_CHECK(field.expectObject({"file", "lines"}));
        KS_TRY(file, field["file"].string());
        KS_SET(edits[os::pathIn(savedIn, file)], readLines(field["lines"]));
    }
    return edits;
}

Result<std::string> readLines(const text::JsonField& field)
{
    KS_TRY(lines, field.listOf(&text::JsonField::string));
    return joined(lines, "\n");
}

} // namespace ks::kernels
