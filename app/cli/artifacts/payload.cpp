#include "core/artifacts/payload/payload.h"
#include "app/cli/artifacts/commands.h"
#include "core/artifacts/payload/payload_bytes.h"
#include "core/present/hex_dump.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class PayloadCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            {.name = "FILE",
                .target = &m_file,
                .help = Text::tr("A pack, a store, a model, or any other file"),
                .required = true},
            {"NAME", &m_name, Text::tr("In a store or model: NAME, VENDOR/NAME or #NUMBER")},
            {"--hex", &m_hex, Text::tr("Print bytes. Without NAME, those of the store or model itself")},
            {"--offset", Count{.target = &m_offset}, Text::tr("The first byte for --hex. Default: 0")},
            {"--length", Count{.target = &m_length, .most = artifacts::PayloadBytesRequest::maxLength},
                Text::tr("How many bytes for --hex. Default: 256")},
        };
    }

    Result<Answer> run(Console& console) override { return m_hex ? showBytes(console) : showDecoded(console); }

private:
    Result<Answer> showDecoded(Console& console) const
    {
        KS_TRY(decoded, artifacts::decodePayload({.file = m_file, .name = m_name}, console.task()));
        const auto payload = std::make_shared<const artifacts::Payload>(std::move(decoded));
        if (console.wantsJson()) {
            console.json(artifacts::toJson(*payload));
        } else {
            KS_CHECK(console.show(artifacts::report(payload), 3));
            if (payload->text) {
                console.write("\n" + text::printableLines(*payload->text));
            }
        }
        return yesIf(!hasErrors(payload->problems));
    }

    Result<Answer> showBytes(Console& console) const
    {
        const ByteRange range{m_offset.value_or(0), m_length.value_or(artifacts::PayloadBytesRequest::defaultLength)};
        KS_TRY(result, artifacts::payloadBytes({.file = m_file, .name = m_name, .range = range}, console.task()));
        if (console.wantsJson()) {
            console.json(artifacts::toJson(result));
        } else {
            console.write(present::hexDump(result.bytes, result.offset));
        }
        return Answer::Yes;
    }

    Path m_file;
    std::optional<std::string> m_name;
    bool m_hex = false;
    std::optional<std::uint64_t> m_offset;
    std::optional<std::uint64_t> m_length;
};

} // namespace

CommandPtr payloadCommand()
{
    return std::make_unique<PayloadCommand>();
}

} // namespace ks::cli
