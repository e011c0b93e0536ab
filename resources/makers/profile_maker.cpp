#include "resources/makers/profile_maker.h"

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/text/json.h"
#include <algorithm>
#include <map>
#include <numeric>

namespace ks::make {

namespace {

constexpr std::int64_t epochUs = 1'780'000'000'000'000;
constexpr std::int64_t pythonLane = 4100;
constexpr std::int64_t cannLane = 4'198'560;
constexpr std::int64_t deviceLane = 4'198'720;
constexpr std::int64_t callingThread = 4100;
constexpr std::int64_t queueThread = 4150;

struct Interval {
    std::int64_t startUs = 0;
    std::int64_t durationUs = 0;
};

class ProfileWriter {
public:
    ProfileTexts write(const ProfileRecipe& recipe)
    {
        m_texts.kernelTable = "Step Id,Device_id,Model ID,Stream ID,Name,Type,OP State,Accelerator Core,Start "
                              "Time(us),Duration(us),Input Shapes,"
                              "Input Data Types,Input Formats,aic_mac_ratio,aiv_vec_ratio,aiv_mte2_ratio\n";
        m_texts.sql = "CREATE TABLE STRING_IDS (id, value); CREATE TABLE RANK_DEVICE_MAP (rankId); CREATE TABLE "
                      "STEP_TIME (id, startNs, endNs);"
                      "CREATE TABLE CANN_API (startNs, endNs, globalTid, connectionId, name); CREATE TABLE "
                      "CONNECTION_IDS (id, connectionId);"
                      "CREATE TABLE PYTORCH_API (startNs TEXT, endNs TEXT, globalTid, connectionId, name, type);"
                      "CREATE TABLE TASK (startNs, endNs, connectionId, globalTaskId, streamId, modelId);"
                      "CREATE TABLE COMMUNICATION_OP (opName, startNs, endNs, connectionId);"
                      "CREATE TABLE COMPUTE_TASK_INFO (name, globalTaskId, taskType, opType, inputShapes, "
                      "inputDataTypes, inputFormats);\n";
        insert("RANK_DEVICE_MAP", {recipe.rank.value_or(-1)});
        for (const std::vector<CallRecipe>& calls : recipe.steps) {
            const std::int64_t start = m_hostUs;
            ++m_step;
            for (const CallRecipe& call : calls) {
                addCall(call);
            }
            // The program waits for its result at the end of each step.
            m_hostUs = std::max(m_hostUs, m_deviceUs) + 10;
            addEvent("ProfilerStep#" + std::to_string(m_step), pythonLane, callingThread, {start, m_hostUs - start},
                {{"cat", "cpu_op"}});
            insert("STEP_TIME", {m_step, nanoseconds(start), nanoseconds(m_hostUs) - 1});
        }
        finish();
        return std::move(m_texts);
    }

private:
    static std::int64_t nanoseconds(std::int64_t timeUs) { return (epochUs + timeUs) * 1000; }

    void insert(const std::string& table, const std::vector<std::int64_t>& values)
    {
        m_texts.sql += "INSERT INTO " + table + " VALUES (" + joined(values, ",") + ");\n";
    }

    void addEvent(const std::string& name, std::int64_t lane, std::int64_t thread, Interval time, text::JsonOut event)
    {
        event.update({{"name", name}, {"ph", "X"}, {"pid", lane}, {"tid", thread},
            {"ts", std::to_string(epochUs + time.startUs) + ".000"}, {"dur", time.durationUs}});
        m_texts.timeline += text::oneLine(event) + ",\n";
    }

    void addCannCall(const std::string& name, std::int64_t thread, Interval time)
    {
        addEvent((name == "launch" ? "Node@" : "AscendCL@") + name, cannLane, thread, time,
            {{"args", {{"connection_id", ++m_connection}}}});
        insert("CANN_API",
            {nanoseconds(time.startUs), nanoseconds(time.startUs + time.durationUs), (pythonLane << 32) + thread,
                m_connection, m_strings.add(name)});
        m_durations[name].push_back(time.durationUs);
    }

    void addQueueEvent(const std::string& name, std::int64_t thread, Interval time)
    {
        addEvent(name, pythonLane, thread, time,
            {{"cat", thread == queueThread ? "dequeue" : "enqueue"}, {"args", {{"correlation_id", m_correlation}}}});
        insert("CONNECTION_IDS", {++m_queueRows, m_correlation});
        insert("PYTORCH_API",
            {nanoseconds(time.startUs), nanoseconds(time.startUs + time.durationUs), (pythonLane << 32) + thread,
                m_queueRows, m_strings.add(name), 50002});
    }

    void addCall(const CallRecipe& call)
    {
        const bool isAclop = call.api == "aclop";
        const bool isAclnn = call.api.starts_with("aclnn");
        if (isAclnn && call.preparationUs > 0) {
            addCannCall(call.api + "GetWorkspaceSize", callingThread, {m_hostUs + 1, call.preparationUs});
            m_hostUs += call.preparationUs;
        }
        ++m_correlation;
        addQueueEvent("Enqueue@" + call.api, callingThread, {m_hostUs + 2, 2});
        const std::int64_t compileUs = isAclop ? call.preparationUs : 0;
        const std::int64_t launchesUs = 2 * std::ssize(call.kernels);
        addQueueEvent("Dequeue@" + call.api, queueThread, {m_hostUs + 5, compileUs + launchesUs + 14});
        if (isAclnn || isAclop) {
            addCannCall(isAclop ? "aclopCompileAndExecute" : call.api, queueThread,
                {m_hostUs + 6, compileUs + launchesUs + 12});
        }
        if (isAclop) {
            addCannCall("opCompile", queueThread, {m_hostUs + 7, compileUs});
        }
        m_hostUs += compileUs + 10;
        for (const KernelRecipe& kernel : call.kernels) {
            addCannCall("launch", queueThread, {m_hostUs, 1});
            m_hostUs += 2;
            addKernel(isAclnn ? call.api + "_" + kernel.type + "AiCore_" + kernel.type : kernel.type, kernel);
        }
        m_hostUs += 10;
    }

    void addKernel(const std::string& name, const KernelRecipe& kernel)
    {
        constexpr std::int64_t noModel = 4'294'967'295;
        const Interval time{std::max(m_hostUs, m_deviceUs), kernel.durationUs};
        m_deviceUs = time.startUs + time.durationUs;
        const std::size_t tensors = split(kernel.inputs, ';').size();
        const std::string types = joined(std::vector<std::string>(tensors, "FLOAT16"), ";");
        const std::string formats = joined(std::vector<std::string>(tensors, "ND"), ";");
        const char* ratios = kernel.core == "AI_CORE" ? "0.8,0,0" : "0,0.2,0.6";
        m_texts.kernelTable +=
            joined(std::vector<std::string>{std::to_string(m_step), "0", std::to_string(noModel), "2", name,
                       kernel.type, "dynamic", kernel.core, std::to_string(epochUs + time.startUs) + ".000\t",
                       std::to_string(time.durationUs), R"(""")" + kernel.inputs + R"(""")", types, formats,
                       kernel.core.ends_with("_CORE") ? ratios : "N/A,N/A,N/A"},
                ",")
            + "\n";
        addEvent(name, deviceLane, 2, time, {{"args", {{"Task Type", kernel.core}, {"connection_id", m_connection}}}});
        if (kernel.core == "HCCL") {
            insert("COMMUNICATION_OP",
                {m_strings.add(name), nanoseconds(time.startUs), nanoseconds(m_deviceUs), m_connection});
            return;
        }
        insert("TASK", {nanoseconds(time.startUs), nanoseconds(m_deviceUs), m_connection, m_connection, 2, noModel});
        insert("COMPUTE_TASK_INFO",
            {m_strings.add(name), m_connection, m_strings.add(kernel.core), m_strings.add(kernel.type),
                m_strings.add('"' + kernel.inputs + '"'), m_strings.add(types), m_strings.add(formats)});
    }

    void finish()
    {
        const auto laneName = [](std::int64_t lane, const char* name) {
            return text::oneLine(
                text::JsonOut{{"name", "process_name"}, {"ph", "M"}, {"pid", lane}, {"args", {{"name", name}}}});
        };
        m_texts.timeline = "[" + m_texts.timeline + laneName(pythonLane, "Python") + "," + laneName(cannLane, "CANN")
            + "," + laneName(deviceLane, "Ascend Hardware") + "]\n";
        m_texts.apiTable = "Device_id,Level,API Name,Time(us),Count,Max(us)\n";
        for (const auto& [name, durations] : m_durations) {
            const std::vector<std::int64_t> figures{
                std::accumulate(durations.begin(), durations.end(), std::int64_t{0}), std::ssize(durations),
                std::ranges::max(durations)};
            m_texts.apiTable +=
                (name == "launch" ? "host,node," : "host,acl,") + name + "," + joined(figures, ",") + "\n";
        }
        for (NameId id = 0; id < m_strings.size(); ++id) {
            m_texts.sql += "INSERT INTO STRING_IDS VALUES (" + std::to_string(id) + ",'" + m_strings[id] + "');\n";
        }
    }

    ProfileTexts m_texts;
    Names m_strings;
    std::map<std::string, std::vector<std::int64_t>> m_durations;
    std::int64_t m_hostUs = 0;
    std::int64_t m_deviceUs = 0;
    std::int64_t m_step = 0;
    std::int64_t m_connection = 0;
    std::int64_t m_correlation = 0;
    std::int64_t m_queueRows = 0;
};

} // namespace

ProfileTexts profileTexts(const ProfileRecipe& recipe)
{
    return ProfileWriter().write(recipe);
}

Result<> saveProfile(const Path& folder, const ProfileRecipe& recipe)
{
    const ProfileTexts texts = profileTexts(recipe);
    const Path output = folder / "ASCEND_PROFILER_OUTPUT";
    text::JsonOut info;
    info["config"]["experimental_config"]["_profiler_level"] = "Level1";
    if (recipe.rank) {
        info["rank_id"] = *recipe.rank;
    }
    KS_CHECK(os::makeFolder(output));
    KS_CHECK(
        os::saveFile(folder / ("profiler_info" + (recipe.rank ? "_" + std::to_string(*recipe.rank) : "") + ".json"),
            text::indented(info)));
    KS_CHECK(os::saveFile(output / "trace_view.json", texts.timeline));
    KS_CHECK(os::saveFile(output / "kernel_details.csv", texts.kernelTable));
    return os::saveFile(output / "api_statistic.csv", texts.apiTable);
}

} // namespace ks::make
