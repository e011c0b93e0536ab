#include "core/caches/select/select.h"

#include "core/artifacts/package/package_report.h"
#include "core/text/text_codec.h"

namespace ks::caches {
namespace {

Result<artifacts::PackageCall> readPackageCall(
    const SelectRequest& request, const artifacts::OpPackage& package, const Task& task)
{
    std::string pasted = request.call.text;
    if (request.call.mayNameFile && os::stampOf(request.call.text)) {
        pasted = text::readTextFile(request.call.text, 16 * os::mebibyte).value_or("");
    }
    if (holdsPastedKey(pasted)) {
        return callFromPastedKey(pasted, request.opType, package);
    }
    KS_TRY(descriptor, readDescriptor(request.call, task));
    return artifacts::PackageCall{std::move(descriptor)};
}

} // namespace

Result<Selection> selectBinary(
    const SelectRequest& request, const Task& task, std::shared_ptr<const artifacts::OpPackage> loaded)
{
    if (!loaded) {
        KS_TRY(package, artifacts::readOpPackage(request.package, task));
        loaded = std::make_shared<const artifacts::OpPackage>(std::move(package));
    }
    KS_TRY(call, readPackageCall(request, *loaded, task));
    call.mode = request.mode.value_or(call.mode);
    call.deterministic = call.deterministic || request.deterministic;
    return matchBinaries(*loaded, call);
}

present::CommandLine commandLine(const SelectRequest& request)
{
    present::CommandLine line("select");
    line.file(request.package).operand(request.call.text).option("--op", request.opType);
    if (request.mode) {
        line.option("--mode", std::string(artifacts::implementationModes.at(*request.mode)));
    }
    return line.flag("--deterministic", request.deterministic);
}

Result<PackageListing> listPackage(const Path& package, const Task& task)
{
    KS_TRY(read, artifacts::readOpPackage(package, task));
    present::Report listed = artifacts::packageReport(read);
    return PackageListing{std::make_shared<const artifacts::OpPackage>(std::move(read)), std::move(listed)};
}

} // namespace ks::caches
