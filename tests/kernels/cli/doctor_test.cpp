#include "core/os/file.h"
#include "tests/kernels/cli/gpu_fixture.h"

#include <QSysInfo>

namespace ks::test {
namespace {

class Doctor : public ModelledGpu {
protected:
    static text::Json rowOf(const text::Json& report, const std::string& name)
    {
        return *std::ranges::find_if(report["checks"], [&](const text::Json& row) { return row["name"] == name; });
    }

    static std::vector<std::string> rowsThat(const std::string& status, const text::Json& report)
    {
        std::vector<std::string> names;
        for (const text::Json& row : report["checks"]) {
            if (row["status"] == status) {
                names.push_back(row["name"].get<std::string>());
            }
        }
        return names;
    }

    static std::string reasonFor(const text::Json& report, const std::string& file)
    {
        for (const text::Json& icd : report["icds"]) {
            if (icd["file"].get<std::string>().ends_with(file)) {
                return icd["loaded"] == true ? "loaded" : icd["reason"].get<std::string>();
            }
        }
        return "absent";
    }

    void registerDriver(const std::string& name, const std::string& source, const Words& flags = {}) const
    {
        scratch.write("vendors/" + name, sharedLibrary(scratch, source, flags).utf8() + "\n");
    }

    Variables vendors{"OCL_ICD_VENDORS=" + (scratch / "vendors").utf8()};
};

TEST_F(Doctor, ASoundDriverPassesAndOnlyTheReportIsLeft)
{
    const Scratch folder;
    const Finished run = cli({"doctor", onCpu, "-o", "report.json", "--json"},
        {"XDG_DATA_HOME=" + (folder / "data").utf8(), "XDG_CACHE_HOME=" + (folder / "cache").utf8()}, folder.path());
    EXPECT_EQ(run.status, 0) << run.out;
    EXPECT_THAT(run.err, HasSubstr("--skip crash --skip hang"));
    EXPECT_THAT(rowsThat("pass", run.json()),
        testing::IsSupersetOf({"icds", "build", "launch", "guards", "images", "printf", "clock", "aa", "ab", "tuning",
            "capture", "crash"}));
    EXPECT_EQ(ok(text::readJsonFile(folder / "report.json")), run.json());
    EXPECT_EQ(answer({"doctor", folder / "report.json"}), run.json());
    const os::FolderListing left = ok(os::listFolder(folder.path(), {}));
    EXPECT_THAT(left.files, ElementsAre("report.json"));
    EXPECT_THAT(left.folders, IsEmpty());
}

TEST_F(Doctor, EachDriverThatDoesNotLoadHasItsReason)
{
    scratch.write("vendors/pocl.icd", contentOf("/etc/OpenCL/vendors/pocl.icd"));
    scratch.write("vendors/gone.icd", "libgone.so\n");
    scratch.write("vendors/windows.icd", "libpocl.so.2\r\n");
    scratch.write("vendors/empty.icd", "");
    const Path needed = sharedLibrary(scratch, "int needed;", {"-Wl,-soname,libneeded.so.7"});
    registerDriver("dependency.icd", "extern int needed; int* use = &needed;", {needed});
    registerDriver("symbol.icd", "int unbound(void); int use(void) { return unbound(); }");
    registerDriver("other.icd", "int unrelated;");
    registerDriver(
        "idle.icd", "int none(void) { return -1001; } void* clGetExtensionFunctionAddress() { return none; }");
    const text::Json report = answerOn(vendors, {"doctor", "--only", "Launch"}, 1);
    EXPECT_EQ(reasonFor(report, "pocl.icd"), "loaded");
    EXPECT_EQ(reasonFor(report, "idle.icd"), "loaded");
    EXPECT_THAT(reasonFor(report, "gone.icd"), HasSubstr("libgone.so: cannot open"));
    EXPECT_THAT(reasonFor(report, "windows.icd"), HasSubstr("Windows line ending"));
    EXPECT_THAT(reasonFor(report, "empty.icd"), HasSubstr("names no library"));
    EXPECT_THAT(reasonFor(report, "dependency.icd"), HasSubstr("libneeded.so.7: cannot open"));
    EXPECT_THAT(reasonFor(report, "symbol.icd"), HasSubstr("undefined symbol: unbound"));
    EXPECT_THAT(reasonFor(report, "other.icd"), HasSubstr("clGetExtensionFunctionAddress"));
    EXPECT_THAT(rowsThat("fail", report), ElementsAre("icds"));
    EXPECT_THAT(rowsThat("pass", report), ElementsAre("launch"));
}

TEST_F(Doctor, ADriverThatCrashesIsNamedAndTheReportIsStillWritten)
{
    registerDriver("crash.icd", "__attribute__((constructor)) static void start(void) { *(volatile int*)0 = 0; }");
    const text::Json report = answerOn(vendors, {"doctor", "--device=3", "-o", results}, 1);
    EXPECT_THAT(reasonFor(report, "crash.icd"), HasSubstr("signal 11"));
    EXPECT_TRUE(report["device"].is_null());
    EXPECT_EQ(rowsThat("skipped", report).size(), 14U);
    EXPECT_EQ(ok(text::readJsonFile(results)), report);
    EXPECT_THAT(refusal("device", {"devices"}, vendors), HasSubstr("kernelscope-cli doctor"));
}

TEST_F(Doctor, AVendorsLibraryWithoutAnIcdFileIsNamed)
{
    const Path library = sharedLibrary(
        scratch, "int none(void) { return -1001; } void* clGetExtensionFunctionAddress() { return none; }");
    scratch.write("vendors/readme", "");
    vendors.push_back(
        "LD_LIBRARY_PATH=" + scratch.write("lib/libnvidia-opencl.so.1", contentOf(library)).parent().utf8());
    EXPECT_THAT(rowOf(answerOn(vendors, {"doctor"}, 1), "icds")["detail"].get<std::string>(),
        AllOf(HasSubstr("has no .icd file"), HasSubstr("libnvidia-opencl.so.1 is installed without an .icd file")));
    EXPECT_THAT(refusal("device", {"run", counting()}, vendors), HasSubstr("kernelscope-cli doctor"));
}

TEST_F(Doctor, TheReportNamesNoUserHostOrHome)
{
    const std::string host = QSysInfo::machineHostName().toStdString();
    scratch.write("vendors/gone.icd", (scratch / "libgone.so").utf8());
    vendors.insert(vendors.end(),
        {"HOME=" + scratch.path().utf8(), "USER=ada", "POCL_NOTE=/data/ada/" + host + "/adam", "API_TOKEN=secret"});
    const text::Json report = answerOn(vendors, {"doctor"}, 1);
    EXPECT_EQ(report["environment"]["OCL_ICD_VENDORS"], "~/vendors");
    EXPECT_EQ(report["environment"]["POCL_NOTE"], "/data/USER/HOST/adam");
    EXPECT_THAT(report.dump(), AllOf(Not(HasSubstr(scratch.path().utf8())), Not(HasSubstr("secret"))));
}

TEST_F(Doctor, EachFaultOfADeviceFailsItsOwnRow)
{
    const Words some{"doctor", "--only", "launch,images,clock"};
    const text::Json lying = answerOn(modelledGpu(scratch, ".clock_rate = 0.25"), some, 1);
    EXPECT_THAT(rowsThat("fail", lying), ElementsAre("clock"));
    EXPECT_LT(lying["clock"]["rate"].get<double>(), 0.5);

    const text::Json coarse = answerOn(
        modelledGpu(scratch, ".clock_tick_ns = 1000, .no_images = 1, .kernel_group = 256, .device_group = 256"), some);
    EXPECT_THAT(rowOf(coarse, "launch")["detail"].get<std::string>(),
        HasSubstr("limit of 256 for a kernel's work-groups, but runs 512"));
    EXPECT_THAT(rowsThat("pass", coarse), ElementsAre("icds", "launch", "clock"));
    EXPECT_EQ(coarse["clock"]["resolution_ns"], 1000);

    EXPECT_THAT(
        rowsThat("fail",
            answerOn(modelledGpu(scratch, ".skips_work = 1"), {"doctor", "--only=launch,guards,images,tuning"}, 1)),
        ElementsAre("launch", "guards", "images", "tuning"));
    EXPECT_THAT(
        rowsThat("fail",
            answerOn(modelledGpu(scratch, R"(.build_status = -11, .build_log = "no")"), {"doctor", "--only=build"}, 1)),
        ElementsAre("build"));
    // Every launch takes the same time there, whatever its work.
    EXPECT_THAT(rowsThat("fail", answerOn(modelledGpu(scratch, ".kernel_ns = 4e6"), {"doctor", "--only=aa,ab"}, 1)),
        ElementsAre("ab"));
}

TEST_F(Doctor, ABusyDeviceIsWaitedForOnce)
{
    scratch.write("busy", "");
    const text::Json report = answerOn(modelledGpu(scratch, ".busy_file = " + quoted("busy")), {"doctor"}, 1);
    EXPECT_THAT(rowsThat("fail", report), ElementsAre("launch"));
    EXPECT_THAT(rowOf(report, "hang")["detail"].get<std::string>(), HasSubstr("busy or full"));
}

TEST_F(Doctor, TheWarmUpRowSaysHowSlowARestedDeviceIs)
{
    const Variables gpu = modelledGpu(scratch, ".kernel_ns = 4e6, .ramp_ns = 400e6, .ramp_slowdown = 3");
    EXPECT_THAT(rowOf(answerOn(gpu, {"doctor", "--only=warm_up"}), "warm_up")["detail"].get<std::string>(),
        testing::ContainsRegex("level after [345][0-9][0-9] ms of work; the first were 2\\.[5-9]"));
}

TEST_F(Doctor, BadUsageIsRefusedBeforeAnythingRuns)
{
    EXPECT_THAT(refusal("usage", {"doctor", "--skip=hangs"}), HasSubstr("the rows are icds, build"));
    EXPECT_THAT(refusal("device", {"doctor", "--device=no such card"}), HasSubstr("the devices are"));
    refusal("usage", {"doctor", "-o", counting()});
    EXPECT_THAT(refusal("input", {"doctor", counting()}), HasSubstr("is no report"));
}

TEST_F(Doctor, AReportOfVersion1Opens)
{
    EXPECT_EQ(answer({"doctor", frozenPath("doctor-1.json")}, 1), ok(text::readJsonFile(frozenPath("doctor-1.json"))));
    EXPECT_THAT(cli({"doctor", frozenPath("doctor-1.json")}).out,
        AllOf(HasSubstr("2 rows fail with gfx1100, Example board: icds, clock"), HasSubstr("libtbb.so.12")));
}

} // namespace
} // namespace ks::test
