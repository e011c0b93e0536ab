#include "core/launch/launch_file.h"

#include "core/base/strings.h"
#include "core/platform/json_field.h"
#include "core/platform/qt_text.h"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

Result<Formula> readFormula(const JsonField& field)
{
    if (field.isString()) {
        return Formula{*field.string(), field.key()};
    }
    if (const auto whole = field.integer(); whole && *whole != 0) {
        return Formula{std::to_string(*whole), field.key()};
    }
    if (!field.number()) {
        return field.expected(Text::tr("a number or an expression"));
    }
    return Formula{oneLine(field.json()), field.key()};
}

/// One value may stand where a list of one would.
template <class Read>
auto oneOrList(const JsonField& field, Read read) -> decltype(field.listOf(read))
{
    if (!field || field.isList()) {
        return field.listOf(read);
    }
    KS_TRY(value, std::invoke(read, field));
    return std::vector{std::move(value)};
}

Result<ElementType> readType(const JsonField& field)
{
    if (const auto type = elementTypeNamed(field.string().value_or(""))) {
        return *type;
    }
    return field.expected(Text::tr("one of %1", "i8 u8 i16 u16 i32 u32 i64 u64 f16 bf16 f32 f64"));
}

Result<> refuseUnsupported(const JsonField& object, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        if (object[key]) {
            return object[key].invalid(Text::tr("this version of Kernelscope runs only plain launches, of buffers, "
                                                "scalars and local memory from named source files"));
        }
    }
    return {};
}

Result<> readTolerance(const JsonField& field, double& tolerance)
{
    if (field) {
        KS_SET(tolerance, field.number());
    }
    return tolerance >= 0 ? Result<>() : field.expected(Text::tr("a number that is not negative"));
}

bool isIdentifier(std::string_view name)
{
    return !name.empty() && (name.front() < '0' || name.front() > '9') && std::ranges::all_of(name, isNameCharacter);
}

class LaunchReader {
public:
    explicit LaunchReader(const Path& path)
        : m_launch{path}
    {
    }

    Result<LaunchFile> read(const JsonField& root)
    {
        KS_CHECK(root.members());
        if (root["version"]) {
            KS_CHECK(root.expectVersion(launchFileVersion));
        }
        KS_CHECK(refuseUnsupported(root, {"window", "collapse", "library"}));
        KS_CHECK(root.expectObject({"version", "source", "kernel", "options", "include", "defines", "global", "local",
            "offset", "args", "tune", "$schema"}));
        KS_CHECK(readProgram(root));
        KS_CHECK(readSizes(root));
        KS_TRY(arguments, root["args"].list());
        for (const JsonField& argument : arguments) {
            KS_CHECK(readArgument(argument));
        }
        return std::move(m_launch);
    }

private:
    Result<Path> readPath(const JsonField& field) const
    {
        KS_TRY(text, field.string());
        return m_launch.path.parent_path() / text;
    }

    Result<> readProgram(const JsonField& root)
    {
        const auto path = [this](const JsonField& field) { return readPath(field); };
        KS_SET(m_launch.sources, oneOrList(root["source"], path));
        if (m_launch.sources.empty()) {
            return root["source"].expected(Text::tr("a file, or a list of files"));
        }
        KS_SET(m_launch.kernel, root["kernel"].string());
        KS_SET(m_launch.includeFolders, oneOrList(root["include"], path));
        KS_TRY(options, root["options"].stringOr(""));
        takeOptions(options);
        KS_TRY(defines, root["defines"].members());
        for (const auto& [name, field] : defines) {
            if (!isIdentifier(name)) {
                return field.invalid(Text::tr("the name of a define must be a C identifier"));
            }
            KS_TRY(
                value, field.json().is_boolean() ? Formula{field.json().get<bool>() ? "1" : "0"} : readFormula(field));
            // 2.0 must stay a floating-point literal in the kernel.
            m_launch.defines.emplace_back(name, field.json().is_number_float() ? oneLine(field.json()) : value.text);
        }
        return {};
    }

    /// A worker reads no folder of the user's, so `-I` is taken out and followed here.
    void takeOptions(const std::string& options)
    {
        QStringList words = QProcess::splitCommand(toQString(options));
        QStringList kept;
        while (!words.isEmpty()) {
            const QString word = words.takeFirst();
            if (!word.startsWith("-I")) {
                kept << (word.contains(' ') ? '"' + word + '"' : word);
            } else if (word != "-I" || !words.isEmpty()) {
                m_launch.includeFolders.push_back(
                    m_launch.path.parent_path() / toPath(word == "-I" ? words.takeFirst() : word.mid(2)));
            }
        }
        m_launch.options = kept.join(' ').toStdString();
    }

    Result<> readSizes(const JsonField& root)
    {
        KS_SET(m_launch.global, oneOrList(root["global"], readFormula));
        KS_SET(m_launch.local, oneOrList(root["local"], readFormula));
        KS_SET(m_launch.offset, oneOrList(root["offset"], readFormula));
        const std::size_t rank = m_launch.global.size();
        if (rank < 1 || rank > 3) {
            return root["global"].expected(Text::tr("one to three sizes"));
        }
        for (const auto& [key, sizes] : {std::pair("local", &m_launch.local), std::pair("offset", &m_launch.offset)}) {
            if (!sizes->empty() && sizes->size() != rank) {
                return root[key].expected(Text::tr("as many sizes as global has (%1)", rank));
            }
        }
        return {};
    }

    Result<ContentsSpec> readContents(const JsonField& field) const
    {
        using enum Contents::Kind;
        std::vector<ContentsSpec> given;
        for (const auto& [key, kind] :
            {std::pair("fill", Fill), std::pair("random", Random), std::pair("iota", Iota)}) {
            if (field[key]) {
                KS_TRY(value, readFormula(field[key]));
                given.push_back({kind, {}, value});
            }
        }
        if (field["file"]) {
            KS_TRY(file, readPath(field["file"]));
            given.push_back({Data, file, {{}, field["file"].key()}});
        }
        if (given.size() != 1) {
            return field.expected(Text::tr("exactly one of %1", "file, fill, random, iota"));
        }
        return given.front();
    }

    Result<BufferSpec> readBuffer(const JsonField& field) const
    {
        KS_CHECK(field.expectObject({"name", "buffer", "count", "init", "expect"}));
        BufferSpec buffer;
        KS_SET(buffer.type, readType(field["buffer"]));
        if (const JsonField init = field["init"]) {
            KS_CHECK(init.expectObject({"file", "fill", "random", "iota"}));
            KS_SET(buffer.init, readContents(init));
        }
        if (const JsonField expect = field["expect"]) {
            KS_CHECK(expect.expectObject({"file", "fill", "random", "iota", "atol", "rtol"}));
            KS_TRY(values, readContents(expect));
            buffer.expect = {values, defaultTolerance(buffer.type)};
            KS_CHECK(readTolerance(expect["atol"], buffer.expect->tolerance.absolute));
            KS_CHECK(readTolerance(expect["rtol"], buffer.expect->tolerance.relative));
        }
        if (field["count"] || (!field["init"]["file"] && !field["expect"]["file"])) {
            KS_SET(buffer.count, readFormula(field["count"]));
        }
        return buffer;
    }

    static Result<ScalarSpec> readScalar(const JsonField& field)
    {
        KS_CHECK(field.expectObject({"name", "scalar", "value"}));
        KS_TRY(type, readType(field["scalar"]));
        KS_TRY(lanes, oneOrList(field["value"], readFormula));
        if (std::ranges::count(std::array<std::size_t, 6>{1, 2, 3, 4, 8, 16}, lanes.size()) == 0) {
            return field["value"].expected(Text::tr("a number, or a list of 2, 3, 4, 8 or 16"));
        }
        return ScalarSpec{type, lanes};
    }

    static Result<LocalSpec> readLocal(const JsonField& field)
    {
        KS_CHECK(field.expectObject({"name", "local", "count"}));
        KS_TRY(type, readType(field["local"]));
        KS_TRY(count, readFormula(field["count"]));
        return LocalSpec{type, count};
    }

    static Result<BytesSpec> readBytes(const JsonField& field)
    {
        KS_CHECK(field.expectObject({"name", "bytes"}));
        const auto bytes = fromHex(field["bytes"].string().value_or(""));
        if (!bytes || bytes->empty()) {
            return field["bytes"].expected(Text::tr("pairs of hex digits"));
        }
        return BytesSpec{*bytes};
    }

    Result<AliasSpec> readAlias(const JsonField& field) const
    {
        KS_CHECK(field.expectObject({"name", "same_as"}));
        const auto found = m_positions.find(field["same_as"].string().value_or(""));
        const auto* value = found != m_positions.end() ? &m_launch.arguments[found->second].value : nullptr;
        if (!std::get_if<BufferSpec>(value) && !std::get_if<AliasSpec>(value)) {
            return field["same_as"].expected(Text::tr("the name of an earlier buffer"));
        }
        return AliasSpec{found->second};
    }

    Result<> readArgument(const JsonField& field)
    {
        KS_CHECK(refuseUnsupported(field, {"tensor", "image", "sampler"}));
        ArgumentSpec argument;
        if (field["buffer"]) {
            KS_SET(argument.value, readBuffer(field));
        } else if (field["scalar"]) {
            KS_SET(argument.value, readScalar(field));
        } else if (field["local"]) {
            KS_SET(argument.value, readLocal(field));
        } else if (field["bytes"]) {
            KS_SET(argument.value, readBytes(field));
        } else if (field["same_as"]) {
            KS_SET(argument.value, readAlias(field));
        } else {
            return field.expected(Text::tr("an object with one of %1", "buffer, scalar, local, bytes, same_as"));
        }
        KS_SET(argument.name, field["name"].stringOr("arg" + std::to_string(m_launch.arguments.size())));
        if (!m_positions.emplace(argument.name, m_launch.arguments.size()).second) {
            return field["name"].invalid(Text::tr("two arguments are named %1", argument.name));
        }
        m_launch.arguments.push_back(std::move(argument));
        return {};
    }

    LaunchFile m_launch;
    std::map<std::string, std::size_t> m_positions;
};

} // namespace

Result<LaunchFile> parseLaunchFile(std::string_view text, const Path& path)
{
    KS_TRY(json, inFile(parseJson(text), path));
    return inFile(LaunchReader(path).read(JsonField(json)), path);
}

Result<LaunchFile> readLaunchFile(const Path& path, const Edits& edits)
{
    KS_TRY(text, readSource(path, edits));
    return parseLaunchFile(text, path);
}

} // namespace ks
