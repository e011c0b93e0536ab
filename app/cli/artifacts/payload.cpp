#include "app/cli/shared_options.h"
#include "app/cli/text_layout.h"
#include "core/artifacts/artifact_json.h"
#include "core/artifacts/payload/payload_report.h"
#include "core/artifacts/payload/payload_source.h"
#include "core/present/hex_dump.h"
#include "core/present/problem_json.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class PayloadCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"FILE", &m_file, Text::tr("A pack, a store, a model, or any other file"), true},
            {"NAME", &m_name, Text::tr("In a store or model: NAME, VENDOR/NAME or #NUMBER")},
            {"--hex", &m_hex, Text::tr("Print bytes. Without NAME, those of the store or model itself")},
            {"--offset", &m_offset, Text::tr("The first byte for --hex. Default: 0")},
            {"--length", &m_length, Text::tr("How many bytes for --hex. Default: 256")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(found, artifacts::findPayload(m_file, m_name, m_hex, console.task()));
        if (m_hex) {
            return dump(console, found.slice);
        }
        KS_TRY(read, artifacts::readPayload(found.item.name, found.slice));
        const auto payload = std::make_shared<const artifacts::Payload>(std::move(read));
        if (console.wantsJson()) {
            text::JsonOut json = artifacts::toJson(*payload);
            present::addProblems(json, payload->problems);
            console.json(json);
        } else {
            KS_CHECK(console.show(artifacts::payloadReport(payload), 3));
            console.write(payload->text ? "\n" + text::printableLines(*payload->text) : "");
        }
        return yesIf(!hasErrors(payload->problems));
    }

private:
    Result<Answer> dump(Console& console, const os::FileSlice& slice) const
    {
        const auto offset = static_cast<std::uint64_t>(m_offset.value_or(0));
        const auto length = static_cast<std::uint64_t>(m_length.value_or(256));
        if (offset > slice.range.size || length > 64 * os::mebibyte) {
            return fail(ErrorKind::Usage,
                Text::tr("--offset takes 0 to %1, and --length 0 to %2", slice.range.size, 64 * os::mebibyte));
        }
        KS_TRY(bytes,
            os::readSlice(
                slice.at({slice.range.offset + offset, std::min(length, slice.range.size - offset)}), length));
        if (console.wantsJson()) {
            console.json({{"offset", offset}, {"hex", toHex(bytes)}});
        } else {
            console.write(present::hexDump(bytes, offset));
        }
        return Answer::Yes;
    }

    std::string m_file;
    std::optional<std::string> m_name;
    bool m_hex = false;
    std::optional<std::int64_t> m_offset;
    std::optional<std::int64_t> m_length;
};

} // namespace

CommandPtr payloadCommand()
{
    return std::make_unique<PayloadCommand>();
}

} // namespace ks::cli
