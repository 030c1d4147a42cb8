#include "core/checks/host_against_device.h"

#include "core/images/image_contents.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

constexpr size_t mostNamesShown = 8;

std::string nameOf(const std::string& file, const HostObject& object) {
    return object.member.empty() ? file : file + "(" + object.member + ")";
}

bool isFinished(const DeviceImage& image) {
    return !image.linkInput;
}

} // namespace

/// A partial link has several containers, so the images of one arch count together.
HostAgainstDevice::NamesByArch HostAgainstDevice::namesIn(const std::vector<DeviceImage>& images,
                                                          const std::string& shownAs) {
    NamesByArch names;
    std::set<std::string> unread;
    for (const DeviceImage& image : llvm::make_filter_range(images, isFinished)) {
        Result<ImageContents> contents = readContents(image, ReadSymbols::AlsoLocal);
        if (!contents) {
            unread.insert(image.arch);
            m_unread.push_back({shownAs + ": " + contents.error().message});
            continue;
        }
        std::set<std::string>& held = names[image.arch];
        for (Kernel& kernel : contents->kernels)
            held.insert(std::move(kernel.name));
        for (DeviceSymbol& symbol : contents->symbols)
            if (symbol.binding != DeviceSymbol::Binding::Undefined &&
                symbol.binding != DeviceSymbol::Binding::UndefinedWeak)
                held.insert(std::move(symbol.name));
    }
    std::erase_if(names, [&](const auto& entry) { return unread.contains(entry.first); });
    return names;
}

Strings HostAgainstDevice::registeredBy(const HostObject& object, const std::string& shownAs) {
    if (object.registered)
        return *object.registered;
    m_unread.push_back({shownAs + ": " + object.registered.error().message});
    return {};
}

void HostAgainstDevice::addFinished(const std::string& path, const std::string& shownAs) {
    for (const HostObject& object : readHostObjects(joinPath(m_folder, path))) {
        if (llvm::none_of(object.images, isFinished))
            continue;
        const std::string objectName = nameOf(shownAs, object);
        const Strings registered = registeredBy(object, objectName);
        for (const auto& [arch, held] : registered.empty() ? NamesByArch() : namesIn(object.images, objectName))
            for (const std::string& name : registered)
                if (!held.contains(name))
                    m_absences.try_emplace(name, Absence{objectName}).first->second.archs.insert(arch);
    }
}

void HostAgainstDevice::addLinked(const Strings& inputs, const std::string& output) {
    std::optional<NamesByArch> linked;
    for (const std::string& input : inputs)
        for (const HostObject& object : readHostObjects(joinPath(m_folder, input))) {
            if (llvm::any_of(object.images, isFinished))
                continue;
            if (!linked)
                linked = namesIn(listImages(joinPath(m_folder, output)).images, output);
            const Strings registered = registeredBy(object, nameOf(input, object));
            for (const auto& [arch, held] : *linked) {
                Strings missing;
                llvm::copy_if(registered, std::back_inserter(missing), [&](const std::string& name) {
                    return !held.contains(name) && (!object.hostUses || isAmongHostUses(name, *object.hostUses));
                });
                // An object that has nothing at all for the arch is the link check's to report.
                const auto isForArch = [&, id = parseTargetId(arch)](const DeviceImage& image) {
                    const Result<TargetId> own = parseTargetId(image.arch);
                    return id && own && canLinkInto(*own, *id);
                };
                if (missing.empty() || llvm::none_of(object.images, isForArch) ||
                    (!object.member.empty() && !holdsNames(joinPath(m_folder, output), registered)))
                    continue;
                for (const std::string& name : missing)
                    m_absences.try_emplace(name, Absence{nameOf(input, object)}).first->second.archs.insert(arch);
            }
        }
}

Diagnostics HostAgainstDevice::findings() const {
    Diagnostics findings;
    if (!m_unread.empty())
        findings.push_back(checkNotMade(msg("host code was not compared with device code in every file"), m_unread));
    if (m_absences.empty())
        return findings;

    std::set<std::string> archs;
    for (const Absence& absence : llvm::make_second_range(m_absences))
        archs.insert(absence.archs.begin(), absence.archs.end());
    const std::string archList = join({archs.begin(), archs.end()});
    Diagnostic& warning = findings.emplace_back(makeWarning(
        "missing-on-device", m_absences.size() == 1
                                 ? msg("host code registers '%1', which the code for %2 lacks",
                                       readableName(m_absences.begin()->first), archList)
                                 : msg("host code registers %1 kernels or variables that the code for %2 lacks",
                                       m_absences.size(), archList)));
    warning.archs = {archs.begin(), archs.end()};
    warning.seenOn = archList;
    for (const auto& [name, absence] : m_absences)
        if (warning.notes.size() < mostNamesShown)
            warning.notes.push_back({msg("%1, from %2, is not there for %3", readableName(name), absence.object,
                                         join({absence.archs.begin(), absence.archs.end()}))});
    warning.explanation = msg(
        "A launch or copy by such a name fails on that GPU. Usually an #if hides its definition, or the only use of a template, from the device's compile.");
    warning.fix = msg(
        "Move the definition or the launch out of the #if, or instantiate the template explicitly. Nothing is wrong if the program never uses it on that GPU.");
    return findings;
}

Diagnostic checkNotMade(const std::string& message, std::vector<DiagnosticNote> causes) {
    Diagnostic warning = makeWarning("check-not-made", message);
    causes.resize(std::min(causes.size(), mostNamesShown));
    warning.notes = std::move(causes);
    return warning;
}

} // namespace fatline
