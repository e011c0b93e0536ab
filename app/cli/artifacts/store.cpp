#include "app/cli/shared_options.h"
#include "core/artifacts/store/store_editing.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

namespace ks::cli {
namespace {

class StoreCommand : public Command {
public:
    std::vector<Option> options() final
    {
        std::vector<Option> all = ownOptions();
        all.push_back({"-o,--output", &m_output, Text::tr("The store to write"), true});
        return all;
    }

    Result<Answer> run(Console& console) final
    {
        // saveStore knows the other inputs.
        KS_CHECK(documents::checkOutput(m_output, documents::OutputKind::Store, {m_store}));
        KS_TRY(made, draft());
        KS_CHECK(artifacts::saveStore(made, m_output, console.task()));
        if (console.wantsJson()) {
            console.json({{"written", {m_output}}, {"items", made.items.size()}});
        } else {
            console.line(Text::tr("Wrote %1. Items: %2", m_output, present::countText(made.items.size())));
        }
        return Answer::Yes;
    }

protected:
    virtual std::vector<Option> ownOptions() = 0;
    virtual Result<artifacts::StoreDraft> draft() const = 0;

    Option storeOption() { return {"STORE", &m_store, Text::tr("The store to copy; it is never changed"), true}; }
    Result<artifacts::StoreDraft> original() const
    {
        return artifacts::readArtifact(m_store, {}, {}).and_then(artifacts::editableDraft);
    }

private:
    std::string m_store;
    std::string m_output;
};

class StoreBuild : public StoreCommand {
protected:
    std::vector<Option> ownOptions() override
    {
        return {{"MANIFEST", &m_manifest, Text::tr("A JSON list of objects with file, name, vendor and type"), true},
            {"--kernels", &m_kernels, Text::tr("Write a kernel store in place of a so-store")}};
    }

    Result<artifacts::StoreDraft> draft() const override
    {
        return artifacts::readManifest(
            m_manifest, m_kernels ? artifacts::StoreKind::Kernels : artifacts::StoreKind::Libraries);
    }

private:
    std::string m_manifest;
    bool m_kernels = false;
};

class StoreAdd : public StoreCommand {
protected:
    std::vector<Option> ownOptions() override
    {
        return {storeOption(), {"FILE", &m_files, Text::tr("The payloads to add"), true},
            {"--name", &m_name, Text::tr("The item's name. Default: the file's")},
            {"--vendor", &m_vendor, Text::tr("The library's vendor. Default: empty")},
            {"--type", &m_type, Text::tr("The library's type. Default: 0")}};
    }

    Result<artifacts::StoreDraft> draft() const override
    {
        if (!std::in_range<std::uint16_t>(m_type.value_or(0))) {
            return fail(ErrorKind::Usage, Text::tr("--type takes a number from 0 to 65535"));
        }
        if (m_name && m_files.size() > 1) {
            return fail(ErrorKind::Usage, Text::tr("--name goes with one file only"));
        }
        KS_TRY(edited, original());
        for (const std::string& file : m_files) {
            KS_TRY(item, artifacts::draftItem(file));
            artifacts::addItem(edited,
                {m_name.value_or(item.name), m_vendor, static_cast<std::uint16_t>(m_type.value_or(0)), item.payload});
        }
        return edited;
    }

private:
    std::vector<std::string> m_files;
    std::optional<std::string> m_name;
    std::string m_vendor;
    std::optional<std::int64_t> m_type;
};

class StoreReplace : public StoreCommand {
protected:
    std::vector<Option> ownOptions() override
    {
        return {storeOption(), {"NAME", &m_name, Text::tr("NAME, VENDOR/NAME or #NUMBER"), true},
            {"FILE", &m_file, Text::tr("The new payload"), true}};
    }

    Result<artifacts::StoreDraft> draft() const override
    {
        KS_TRY(edited, original());
        KS_TRY(index, artifacts::findOneItem(edited, m_name));
        KS_TRY(item, artifacts::draftItem(m_file));
        edited.items[index].payload = item.payload;
        return edited;
    }

private:
    std::string m_name;
    std::string m_file;
};

class StoreRemove : public StoreCommand {
protected:
    std::vector<Option> ownOptions() override
    {
        return {storeOption(), {"NAME", &m_names, Text::tr("NAME, VENDOR/NAME or #NUMBER"), true}};
    }

    Result<artifacts::StoreDraft> draft() const override
    {
        KS_TRY(edited, original());
        std::set<std::size_t, std::greater<>> lastFirst;
        for (const std::string& name : m_names) {
            KS_TRY(index, artifacts::findOneItem(edited, name));
            lastFirst.insert(index);
        }
        for (const std::size_t index : lastFirst) {
            edited.items.erase(edited.items.begin() + static_cast<std::ptrdiff_t>(index));
        }
        return edited;
    }

private:
    std::vector<std::string> m_names;
};

} // namespace

CommandPtr storeBuildCommand()
{
    return std::make_unique<StoreBuild>();
}

CommandPtr storeAddCommand()
{
    return std::make_unique<StoreAdd>();
}

CommandPtr storeReplaceCommand()
{
    return std::make_unique<StoreReplace>();
}

CommandPtr storeRemoveCommand()
{
    return std::make_unique<StoreRemove>();
}

} // namespace ks::cli
