#include "core/artifacts/artifact_reader.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/pack/pack_format.h"
#include "core/base/strings.h"
#include "core/text/archive.h"
#include "core/text/text_codec.h"

#include <ranges>

namespace ks::artifacts {

FileHead headOf(const os::File& file)
{
    return {.bytes = file.readHead({0, file.size()}, FileHead::mostBytes).value_or(""), .fileSize = file.size()};
}

const ArtifactFormat* recogniseFormat(const FileHead& head, FormatList formats)
{
    for (const ArtifactFormat* format : std::views::reverse(formats)) {
        if (format->recognises(head)) {
            return format;
        }
    }
    return nullptr;
}

const ArtifactFormat* recogniseFormat(const os::File& file)
{
    return recogniseFormat(headOf(file), artifactFormats());
}

bool startsLikeJson(const os::File& file)
{
    const std::string text = text::decodeText(file.readHead({0, file.size()}, 4096).value_or(""));
    return trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
}

std::optional<Text> describeForeign(const os::File& file)
{
    const std::string head = headOf(file).bytes;
    if (head.empty()) {
        return Text::tr("the file is empty");
    }
    if (head.starts_with("PICO")) {
        return Text::tr("this is a PICO model for the SVP NPU of HiSilicon camera chips, another format than "
                        "Ascend's .om; Kernelscope does not read it");
    }
    if (head.starts_with("PK")) {
        return Text::tr("this is a ZIP archive, as OM2 models are; one inside a folder or an archive is not entered");
    }
    if (head.starts_with("version https://git-lfs")) {
        return Text::tr("this is a Git LFS pointer, not the file itself; run git lfs pull");
    }
    if (isElf(head)) {
        return Text::tr("this is a bare ELF binary; name its pack's .json file, or show it with the payload command");
    }
    return std::nullopt;
}

Result<Artifact> readArtifact(const Path& path, const ReadOptions& options, const Task& task)
{
    KS_CHECK(text::reachThroughArchive(path, task));
    if (os::isFolder(path) && os::stampOnDisk(path)) {
        return badInput(Text::tr("is an archive; name one file in it, as %1/FILE", path), {path});
    }
    KS_TRY(file, os::File::open(path));
    const ArtifactFormat* format = options.as ? options.as : recogniseFormat(headOf(file), options.formats);
    if (!format && (startsLikeJson(file) || path.extension() == ".json")) {
        format = &packFormat();
    }
    if (!format) {
        return badInput(describeForeign(file).value_or(
                            Text::tr("this is not a kernel pack, a so-store, a kernel store or an .om model")),
            {path});
    }
    if (format == &packFormat()) {
        return readPackFile(path, {.hash = options.hash, .meter = options.meter}, task);
    }
    return format->read(file, options.hash, task);
}

} // namespace ks::artifacts
