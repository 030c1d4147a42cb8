#include "core/images/packages/packages.h"
#include "core/session/inspect.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

constexpr size_t mostNamed = 5;

/// The worst of those that are meant for the GPU's vendor.
Fit fitOfAll(const std::vector<Fit>& fits) {
    std::optional<Fit> worst;
    for (const Fit fit : fits)
        if (fit <= Fit::No)
            worst = std::max(worst.value_or(fit), fit);
    return worst.value_or(llvm::is_contained(fits, Fit::OtherVendor) ? Fit::OtherVendor : Fit::NotLinked);
}

std::vector<TargetId> archsIn(const std::vector<Inspection>& files) {
    std::set<std::string, decltype(&archComesBefore)> names(archComesBefore);
    for (const Inspection& file : files)
        for (const Variant& variant : file.variants.all)
            if (const Result<TargetId> id = parseTargetId(variant.arch);
                id && !variant.linkInput && id->vendor != Vendor::Cpu)
                names.insert(withoutSuffix(id->processor));
    std::vector<TargetId> gpus;
    for (const std::string& name : names)
        if (const Result<TargetId> id = parseTargetId(name); id && isOneGpu(name))
            gpus.push_back(*id);
    return gpus;
}

/// Their fits are on `gpus`.
std::vector<Survey::Library> librariesOf(const std::vector<Inspection>& files,
                                         const std::vector<std::vector<DeviceImage>>& counting,
                                         const std::vector<TargetId>& gpus, const std::string& root) {
    std::vector<Survey::Library> libraries;
    std::map<std::string, size_t> byName;
    for (const auto& [index, inspection] : llvm::enumerate(files)) {
        const ImageFile& file = inspection.file;
        if (file.images.empty())
            continue;
        const std::string name =
            root.empty() || !file.path.starts_with(root) ? file.path : file.path.substr(root.size());
        const bool isLoose = file.format == FileFormat::Image || file.format == FileFormat::Container;
        const std::string key = isLoose ? joinPath(parentPath(name), "*") : name;
        const auto [entry, isNew] = byName.try_emplace(key, libraries.size());
        if (isNew)
            libraries.push_back({.name = name, .fits = std::vector(gpus.size(), Fit::NotLinked)});
        Survey::Library& library = libraries[entry->second];
        library.files.push_back(index);
        if (!isNew)
            library.name = msg("%1 (%2 files)", key, library.files.size());
        library.size += file.size;
        for (const Variant& variant : inspection.variants.all)
            library.deviceSize += variant.storedSize;
        for (auto&& [best, fit] : llvm::zip(library.fits, fitsOn(counting[index], gpus)))
            best = std::min(best, fit);
    }
    std::ranges::sort(libraries, [](const Survey::Library& left, const Survey::Library& right) {
        return std::tie(right.deviceSize, left.name) < std::tie(left.deviceSize, right.name);
    });
    return libraries;
}

std::string verdictOn(const Survey& survey, size_t column) {
    const std::string gpu = toString(survey.gpus[column]);
    const Fit fit = survey.fits[column];
    Strings names;
    for (const Survey::Library& library : survey.libraries)
        if (library.fits[column] == fit)
            names.push_back(library.name);
    const std::string named =
        join(llvm::ArrayRef(names).take_front(mostNamed).vec()) + (names.size() > mostNamed ? ", …" : "");
    switch (fit) {
    case Fit::Runs: return msg("Runs on %1.", gpu);
    case Fit::Compiled: return msg("Runs on %1, once these have been compiled at start-up: %2", gpu, named);
    case Fit::InPart:
        return msg(
            "Runs on %1. These have only some of their kernels for it, which is usual where a library chooses kernels by GPU: %2",
            gpu, named);
    case Fit::No: return msg("Does not run on %1. These have no code for it: %2", gpu, named);
    default: return msg("Nothing loads on %1.", gpu);
    }
}

/// What is worth saying of one file is not of each among many.
bool isUsualAmongMany(const Diagnostic& diagnostic) {
    return diagnostic.code == "no-device-images" || diagnostic.code == "no-such-arch" ||
           diagnostic.code == "no-such-kernel";
}

} // namespace

bool needsSurvey(const Strings& paths) {
    return paths.size() != 1 || isFolderOrPackage(paths.front());
}

Survey survey(const Strings& paths, const InspectRequest& request, const std::vector<TargetId>& gpus,
              const std::stop_token& stop) {
    Survey survey;
    std::vector<std::vector<DeviceImage>> counting;
    const auto read = [&](const std::string& path, const Extent& content) {
        ImageFile file = listImages(path, content, {request.scan, stop});
        // Its code is in the rows of the .kpack files.
        if (file.sections.contains(".rocm_kpack_ref"))
            std::erase_if(file.diagnostics,
                          [](const Diagnostic& problem) { return problem.code == "unsupported-format"; });
        if (file.images.empty() && file.diagnostics.empty()) {
            ++survey.otherBinaries;
            return;
        }
        InspectRequest own = request;
        own.path = path;
        own.code = false;
        own.extractInto.clear();
        Inspection& inspection = survey.files.emplace_back(inspect(own, std::move(file), stop));
        counting.push_back(containersThatCount(inspection.file.images));
        for (DeviceImage& image : llvm::concat<DeviceImage>(inspection.file.images, counting.back()))
            image.content = {};
        std::erase_if(inspection.diagnostics, isUsualAmongMany);
        for (Diagnostic& diagnostic : inspection.diagnostics)
            if (!llvm::is_contained(paths, path) &&
                (diagnostic.code == "unsupported-format" || diagnostic.code == "check-not-made"))
                diagnostic.severity = Severity::Warning;
        llvm::append_range(survey.diagnostics, inspection.diagnostics);
    };
    for (const std::string& path : paths)
        llvm::append_range(survey.diagnostics, visitBinaries(path, read, stop));

    survey.gpus = gpus.empty() ? archsIn(survey.files) : gpus;
    std::vector<TargetId> judged = survey.gpus;
    llvm::append_range(judged, knownGpus());
    survey.libraries = librariesOf(survey.files, counting, judged,
                                   paths.size() == 1 ? llvm::StringRef(paths.front()).rtrim('/').str() + "/" : "");
    for (size_t column = 0; column < judged.size(); ++column) {
        std::vector<Fit> fits;
        for (const Survey::Library& library : survey.libraries)
            fits.push_back(library.fits[column]);
        (column < survey.gpus.size() ? survey.fits : survey.fitsOnKnownGpus).push_back(fitOfAll(fits));
    }
    for (Survey::Library& library : survey.libraries)
        library.fits.resize(survey.gpus.size());
    for (size_t column = 0; column < gpus.size(); ++column)
        survey.verdicts.push_back(verdictOn(survey, column));
    if (gpus.empty())
        survey.verdicts = describeFits(survey.fitsOnKnownGpus);
    if (survey.verdicts.empty() && !survey.libraries.empty())
        survey.verdicts.push_back(msg("There is no GPU that all of it runs on."));
    if (survey.libraries.empty() && !hasErrors(survey.diagnostics))
        survey.diagnostics.push_back(
            makeNote("no-device-images", msg("none of the %1 binaries has device images", survey.otherBinaries)));
    return survey;
}

} // namespace fatline::session
