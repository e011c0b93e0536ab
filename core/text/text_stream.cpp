#include "core/text/text_stream.h"

#include "core/text/decompressor.h"

#include <QStringDecoder>

namespace ks::text {
namespace {

Error unreadable(const std::string& why, const std::string& name)
{
    return {ErrorKind::Input, Text::tr("cannot be read to its end: %1", why), {name}};
}

} // namespace

class TextStream::State {
public:
    explicit State(Decompressor opened)
        : file(std::move(opened))
    {
    }

    Decompressor file;
    std::string name;
    std::uint64_t fileBytes = 0;
    std::string text;
    std::size_t taken = 0;
    std::uint64_t lines = 0;
    bool ended = false;
    std::optional<Error> damage;

    void reportTo(const Task& task) const
    {
        task.report({Text::tr("Reading MiB"), file.bytesRead() / os::mebibyte, fileBytes / os::mebibyte});
    }

    void readMore()
    {
        constexpr std::size_t pieceBytes = 4 * os::mebibyte;
        const std::size_t start = text.size();
        ended = !file.appendTo(text, pieceBytes);
        if (const auto& why = file.damage(); why && ended) {
            damage = unreadable(*why, name);
        }
        decodeFrom(start);
    }

private:
    /// UTF-8 is left as it is, since decoding would take as long as all the rest.
    void decodeFrom(std::size_t start)
    {
        const QByteArrayView piece = QByteArrayView(text).sliced(static_cast<qsizetype>(start));
        if (!std::exchange(m_started, true)) {
            const auto encoding = QStringConverter::encodingForData(piece);
            if (encoding == QStringConverter::Utf8) {
                text.erase(0, 3);
            } else if (encoding) {
                m_decoder = QStringDecoder(*encoding);
            }
        }
        if (m_decoder.isValid()) {
            const QString decoded = m_decoder(piece);
            text.resize(start);
            text += decoded.toStdString();
        }
    }

    bool m_started = false;
    QStringDecoder m_decoder;
};

TextStream::TextStream(std::unique_ptr<State> state)
    : m_state(std::move(state))
{
}

TextStream::TextStream(TextStream&& other) noexcept = default;
TextStream::~TextStream() = default;

Result<TextStream> TextStream::open(const Path& path)
{
    KS_TRY(file, Decompressor::open(path));
    auto state = std::make_unique<State>(std::move(file));
    state->name = path == "-" ? std::string(standardInputName) : path.utf8();
    state->fileBytes = os::stampOf(path).value_or(os::FileStamp()).size;
    state->readMore();
    if (state->text.empty() && state->damage) {
        return Failure(*state->damage);
    }
    return TextStream(std::move(state));
}

const std::string& TextStream::name() const
{
    return m_state->name;
}

std::string_view TextStream::head() const
{
    return m_state->text;
}

const std::optional<Error>& TextStream::damage() const
{
    return m_state->damage;
}

Result<std::vector<TextStream::Line>> TextStream::nextLines(const Task& task)
{
    State& state = *m_state;
    std::vector<Line> lines;
    while (lines.empty() && (!state.ended || state.taken < state.text.size())) {
        if (task.stopped()) {
            return cancelled();
        }
        state.text.erase(0, std::exchange(state.taken, 0));
        if (state.text.size() > maxLineBytes) {
            return fail(ErrorKind::Limit, Text::tr("a line is limited to %1 bytes", maxLineBytes),
                {.path = state.name, .line = state.lines + 1});
        }
        if (!state.ended) {
            state.readMore();
        }
        state.reportTo(task);
        const std::string_view text = state.text;
        std::size_t feed = text.find('\n');
        for (std::size_t carriage = text.find('\r'); state.taken < text.size();) {
            if (feed < state.taken) {
                feed = text.find('\n', state.taken);
            }
            if (carriage < state.taken) {
                carriage = text.find('\r', state.taken);
            }
            const std::size_t end = std::min({feed, carriage, text.size()});
            // The last line may go on in the next piece, and a last CR may be half of a CRLF.
            if (end + 1 >= text.size() && end != feed && !state.ended) {
                break;
            }
            lines.push_back({text.substr(state.taken, end - state.taken), ++state.lines});
            state.taken = std::min(text.size(), end + (feed == end + 1 && end == carriage ? 2 : 1));
        }
    }
    return lines;
}

Result<> TextStream::forEachLine(const Task& task, const std::function<Result<>(const Line&)>& take)
{
    while (true) {
        KS_TRY(lines, nextLines(task));
        if (lines.empty()) {
            return {};
        }
        for (const Line& line : lines) {
            KS_CHECK(take(line));
        }
    }
}

Result<std::string_view> TextStream::nextPiece(const Task& task)
{
    if (task.stopped()) {
        return cancelled();
    }
    State& state = *m_state;
    state.text.erase(0, state.taken);
    if (state.text.empty() && !state.ended) {
        state.readMore();
    }
    state.reportTo(task);
    state.taken = state.text.size();
    return state.text;
}

Result<std::string> TextStream::whole(std::uint64_t limit)
{
    while (!m_state->ended && m_state->text.size() <= limit) {
        m_state->readMore();
    }
    if (m_state->text.size() > limit) {
        return fail(ErrorKind::Limit,
            Text::tr("one JSON document is limited to %1 bytes; write one record a line", limit), {name()});
    }
    return m_state->damage ? Failure(*m_state->damage) : Result<std::string>(std::exchange(m_state->text, {}));
}

} // namespace ks::text
