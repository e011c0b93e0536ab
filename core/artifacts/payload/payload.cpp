#include "core/artifacts/payload/payload.h"

#include "core/artifacts/payload/payload_source.h"
#include "core/text/text_codec.h"

namespace ks::artifacts {
namespace {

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

void addElfFields(FieldCollector& fields, const ElfFile& elf, std::uint64_t start)
{
    using enum ByteField::Role;
    const auto word = static_cast<std::uint64_t>(elf.bits) / 8;
    fields.at(start).next(4, Magic, Text::tr("ELF magic")).next(12, Name, Text::of("e_ident"));
    fields.next(2, Scalar, Text::of("e_type"))
        .next(2, Scalar, Text::of("e_machine"))
        .next(4, Scalar, Text::of("e_version"));
    fields.next(word, Scalar, Text::of("e_entry")).next(word, Length, Text::of("e_phoff"));
    fields.next(word, Length, Text::of("e_shoff")).next(4, Scalar, Text::of("e_flags"));
    for (const char* name : {"e_ehsize", "e_phentsize", "e_phnum", "e_shentsize", "e_shnum", "e_shstrndx"}) {
        fields.next(2, Length, Text::of(name));
    }
    constexpr std::uint32_t noBits = 8;
    for (const ElfSection& section : elf.sections) {
        if (section.type != noBits) {
            fields.at(start + section.range.offset)
                .next(section.range.size, Body, Text::tr("section %1", section.name));
        }
    }
}

Result<PayloadRef> requestedPayload(const PayloadRequest& request, const Task& task)
{
    if (request.offset) {
        return payloadAt(request.file, request.name.value_or(""), *request.offset, task);
    }
    return findPayload(request.file, request.name, WithoutName::OnlyPayload, task);
}

} // namespace

Result<Payload> decodePayload(const PayloadRequest& request, const Task& task)
{
    KS_TRY(found, requestedPayload(request, task));
    return readPayload(found.item.name, found.slice);
}

present::CommandLine commandLine(const PayloadRequest& request)
{
    present::CommandLine command("payload");
    command.file(request.file);
    if (request.name && request.offset != 0U) {
        command.operand(*request.name);
    }
    return command;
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

std::vector<ByteField> fieldsIn(const Payload& payload, ByteRange window)
{
    FieldCollector fields(window);
    if (payload.elf) {
        addElfFields(fields, *payload.elf, payload.slice.range.offset);
    }
    return fields.take();
}

} // namespace ks::artifacts
