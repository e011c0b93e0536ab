#include "core/artifacts/payload/payload.h"

#include "core/os/output_file.h"
#include "core/text/text_codec.h"

namespace ks::artifacts {
namespace {

void collect(
    std::vector<PayloadRef>& payloads, PayloadRole role, const std::vector<StoreItem>& items, const os::FileSlice& file)
{
    for (const StoreItem& item : items) {
        payloads.push_back({role, item, file.at(item.payload)});
    }
}

void collect(std::vector<PayloadRef>& payloads, const om::Model& model)
{
    collect(payloads, PayloadRole::Library, model.libraries, model.slice);
    collect(payloads, PayloadRole::Kernel, model.kernels, model.slice);
    collect(payloads, PayloadRole::Kernel, model.embeddedKernels, model.slice);
    for (const om::Model& nested : model.nested) {
        collect(payloads, nested);
    }
}

bool looksLikeText(std::string_view head)
{
    return !head.empty() && std::ranges::none_of(head, [](unsigned char byte) {
        return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    });
}

Result<> decodeElf(Payload& payload)
{
    KS_TRY(image, os::readSlice(payload.slice, maxElfBytes));
    KS_SET(payload.elf, parseElf(std::move(image)));
    payload.problems = payload.elf->problems;
    return {};
}

} // namespace

std::vector<PayloadRef> payloadsOf(const Artifact& artifact)
{
    std::vector<PayloadRef> payloads;
    if (const auto* pack = artifact.as<Pack>(); pack && pack->binary) {
        const ByteRange whole{0, pack->binary->size};
        payloads.push_back(
            {PayloadRole::Kernel, {.name = pack->binaryName, .payload = whole, .sha256 = pack->binarySha256},
                {pack->binaryPath(), *pack->binary, whole}});
    } else if (const auto* store = artifact.as<Store>()) {
        collect(payloads, store->kind == StoreKind::Libraries ? PayloadRole::Library : PayloadRole::Kernel,
            store->items, store->slice);
    } else if (const auto* model = artifact.as<om::Model>()) {
        collect(payloads, *model);
    }
    std::ranges::stable_sort(payloads, {}, [](const PayloadRef& payload) { return payload.slice.range.offset; });
    return payloads;
}

Result<std::vector<PayloadRef>> selectPayloads(const Artifact& artifact, const std::vector<std::string>& names)
{
    std::vector<PayloadRef> all = payloadsOf(artifact);
    if (names.empty()) {
        return all;
    }
    std::vector<StoreItem> items;
    std::ranges::transform(all, std::back_inserter(items), &PayloadRef::item);
    std::set<std::size_t> chosen;
    for (const std::string& name : names) {
        const auto found = findItems(items, name);
        if (found.empty()) {
            return badInput(Text::tr("holds no kernel or library named %1", name), {artifact.path()});
        }
        chosen.insert(found.begin(), found.end());
    }
    std::vector<PayloadRef> selected;
    std::ranges::transform(chosen, std::back_inserter(selected), [&](std::size_t index) { return all[index]; });
    return selected;
}

Result<std::vector<Path>> extractPayloads(const std::vector<PayloadRef>& payloads, const Path& folder, const Task& task)
{
    KS_CHECK(os::makeFolder(folder));
    os::FreshNames names(folder);
    std::vector<Path> written;
    for (const PayloadRef& payload : payloads) {
        task.report({Text::tr("Extracting"), written.size(), payloads.size()});
        KS_TRY(source, os::File::reopen(payload.slice));
        written.push_back(names.next(payload.item.name));
        KS_CHECK(os::saveFile(
            written.back(), [&](const os::Write& write) { return source.stream(payload.slice.range, task, write); }));
    }
    return written;
}

Result<Payload> readPayload(std::string name, const os::FileSlice& slice)
{
    KS_TRY(file, os::File::reopen(slice));
    KS_TRY(head, file.readHead(slice.range, 4096));
    Payload payload{std::move(name), slice};
    if (isElf(head)) {
        if (const auto decoded = decodeElf(payload); !decoded) {
            payload.problems.push_back(asProblem(decoded.error()));
        }
        for (Problem& problem : payload.problems) {
            problem.location = file.locationAt(slice.range.offset + problem.location.offset.value_or(0));
        }
    } else if (looksLikeText(head)) {
        KS_TRY(bytes, file.readHead(slice.range, maxShownTextBytes));
        payload.text = text::decodeText(bytes);
        if (bytes.size() < slice.range.size) {
            payload.problems.push_back({Severity::Note,
                Text::tr("only the first %1 bytes are shown as text", maxShownTextBytes), {slice.path}});
        }
    }
    return payload;
}

} // namespace ks::artifacts
