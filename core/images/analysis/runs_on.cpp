#include "core/images/analysis/runs_on.h"

#include "core/gpu/catalogue.h"
#include "core/gpu/compatibility.h"
#include "core/images/analysis/variants.h"
#include "core/images/image_contents.h"
#include "core/support/message.h"

namespace fatline {
namespace {

bool isCompiledAtStart(ImageKind kind) {
    return kind == ImageKind::Ptx || kind == ImageKind::SpirV || kind == ImageKind::Bitcode;
}

LoadVerdict judge(const Variant& variant, const TargetId& gpu) {
    if (variant.kind == ImageKind::Unknown)
        return {.reason = msg("Fatline does not know this kind of image")};
    const Result<TargetId> id = parseTargetId(variant.arch);
    if (!id)
        return {.reason = msg("its arch is not recorded, or not one that Fatline knows")};
    // OpenMP's runtime compiles bitcode only for the processor that it is labelled with.
    return judgeLoad(*id, variant.kind == ImageKind::Ptx ? LoadForm::Virtual : LoadForm::Machine, gpu);
}

class Judge {
public:
    Judge(std::span<const DeviceImage> images, const Variants& variants, const TargetId& gpu)
        : m_images(images), m_variants(variants), m_result{.gpu = withUsualModes(gpu)} {
        for (const Variant& variant : variants.all)
            m_verdicts.push_back(judge(variant, m_result.gpu));
        for (size_t first = 0, end = 0; first < images.size(); first = end) {
            while (end < images.size() && images[end].container == images[first].container)
                ++end;
            judgeContainer(first, end);
        }
        group();
    }

    RunsOn& result() { return m_result; }

private:
    const LoadVerdict& verdict(size_t image) const { return m_verdicts[m_variants.ofImage[image]]; }

    void judgeContainer(size_t first, size_t end) {
        std::optional<size_t> chosen;
        bool hasLoadable = false;
        for (size_t image = first; image < end; ++image) {
            const bool isLoadable = !m_images[image].linkInput;
            hasLoadable |= isLoadable;
            m_fates.push_back(!isLoadable            ? ImageFate::LinkInput
                              : verdict(image).loads ? ImageFate::PassedOver
                                                     : ImageFate::Refused);
            // Of equals, the first machine code is taken, but the last PTX.
            const int tieBreak = m_images[image].kind == ImageKind::Ptx ? 1 : 0;
            if (m_fates.back() == ImageFate::PassedOver &&
                (!chosen || verdict(image).preference + tieBreak > verdict(*chosen).preference))
                chosen = image;
        }
        m_result.containers += hasLoadable ? 1 : 0;
        if (chosen) {
            const bool isCompiled = isCompiledAtStart(m_images[*chosen].kind);
            m_fates[*chosen] = isCompiled ? ImageFate::Compiled : ImageFate::Loads;
            ++(isCompiled ? m_result.compiled : m_result.loading);
        } else if (hasLoadable) {
            m_result.uncovered.push_back(first);
        }
    }

    std::string reasonFor(ImageFate fate, uint32_t variant) const {
        switch (fate) {
        case ImageFate::Loads: return msg("it loads");
        case ImageFate::Compiled: return msg("it is compiled when the program starts");
        case ImageFate::PassedOver: return msg("it would do, but another image of its container is preferred");
        case ImageFate::LinkInput: return msg("it is an input for a device link, which no runtime loads");
        case ImageFate::Refused: break;
        }
        return m_verdicts[variant].reason;
    }

    void group() {
        std::map<std::pair<ImageFate, uint32_t>, uint32_t> groups;
        for (size_t image = 0; image < m_images.size(); ++image)
            ++groups[{m_fates[image], m_variants.ofImage[image]}];
        for (auto& [key, countThenIndex] : groups) {
            const auto [fate, variant] = key;
            m_result.groups.push_back({m_variants.all[variant].name, fate, reasonFor(fate, variant), countThenIndex});
            countThenIndex = m_result.groups.size() - 1;
        }
        for (size_t image = 0; image < m_images.size(); ++image)
            m_result.groupOfImage.push_back(groups.at({m_fates[image], m_variants.ofImage[image]}));
    }

    std::span<const DeviceImage> m_images;
    const Variants& m_variants;
    std::vector<LoadVerdict> m_verdicts;
    std::vector<ImageFate> m_fates;
    RunsOn m_result;
};

/// nvcc makes one for each source without device code, for its default arch.
bool isPlaceholder(const DeviceImage& image) {
    constexpr uint64_t largest = 4096;
    if (image.size > largest || (image.kind != ImageKind::Cubin && image.kind != ImageKind::Ptx))
        return false;
    const Result<ImageContents> contents = readContents(image, ReadSymbols::AlsoLocal);
    return contents && contents->kernels.empty() && llvm::none_of(contents->symbols, [](const DeviceSymbol& symbol) {
               return (symbol.binding <= DeviceSymbol::Binding::Weak ||
                       symbol.binding == DeviceSymbol::Binding::Local) &&
                      !symbol.name.starts_with("__nv_") && !symbol.name.starts_with(".");
           });
}

std::string summarise(const RunsOn& result, const std::string& gpu) {
    if (result.groups.empty())
        return msg("Nothing loads on %1: the file has no device images.", gpu);
    if (result.containers == 0)
        return msg("Nothing loads on %1: the file holds only inputs for a device link.", gpu);
    if (result.coverage == Coverage::None)
        return msg("Nothing loads on %1.", gpu);
    if (result.coverage == Coverage::Partial)
        return msg("Runs in part on %1: %2 of %3 containers have code for it.", gpu, result.loading + result.compiled,
                   result.containers);
    if (result.compiled == 0)
        return msg("Runs on %1.", gpu);
    return result.loading == 0 ? msg("Runs on %1, once it has been compiled at start-up.", gpu)
                               : msg("Runs on %1, once %2 of %3 containers have been compiled at start-up.", gpu,
                                     result.compiled, result.containers);
}

Strings notesOnChosen(std::span<const DeviceImage> images, const RunsOn& result) {
    std::string newestPtx;
    bool needsNewHip = false;
    for (size_t position = 0; position < images.size(); ++position) {
        const DeviceImage& image = images[position];
        if (result.groups[result.groupOfImage[position]].fate > ImageFate::Compiled)
            continue;
        if (llvm::StringRef(image.ptxVersion).compare_numeric(newestPtx) > 0)
            newestPtx = image.ptxVersion;
        needsNewHip |= image.kind == ImageKind::SpirV || image.arch.find("-generic") != std::string::npos;
    }
    Strings notes;
    if (!newestPtx.empty())
        notes.push_back(msg("The driver must be new enough to compile PTX %1.", newestPtx));
    if (needsNewHip)
        notes.push_back(msg("Older HIP runtimes load neither generic code nor SPIR-V."));
    if (result.coverage == Coverage::Partial)
        notes.push_back(msg(
            "A kernel from one of the other containers fails when it is launched. Libraries that choose their kernels by GPU are like this by design."));
    return notes;
}

} // namespace

std::string_view name(ImageFate fate) {
    constexpr std::array names{"loads", "compiled", "passed-over", "refused", "link-input"};
    return names.at(static_cast<size_t>(fate));
}

std::string_view name(Coverage coverage) {
    constexpr std::array names{"none", "partial", "full"};
    return names.at(static_cast<size_t>(coverage));
}

std::string_view name(Fit fit) {
    constexpr std::array names{"runs", "compiled", "in-part", "no", "other-vendor", "not-linked"};
    return names.at(static_cast<size_t>(fit));
}

std::string describe(Fit fit) {
    constexpr std::array texts{msgLater("yes"), msgLater("compiled"),     msgLater("in part"),
                               msgLater("NO"),  msgLater("other vendor"), msgLater("not linked")};
    return msg(texts.at(static_cast<size_t>(fit)));
}

std::vector<DeviceImage> containersThatCount(std::span<const DeviceImage> images) {
    const Variants all = variantsOf(images);
    std::set<std::vector<uint32_t>> seen;
    std::vector<DeviceImage> distinct;
    for (size_t first = 0, end = 0; first < images.size(); first = end) {
        std::vector<uint32_t> kinds;
        for (; end < images.size() && images[end].container == images[first].container; ++end)
            kinds.push_back(all.ofImage[end]);
        const std::span container = images.subspan(first, end - first);
        if (!seen.contains(kinds) && !llvm::all_of(container, isPlaceholder)) {
            seen.insert(std::move(kinds));
            llvm::append_range(distinct, container);
        }
    }
    return distinct;
}

std::vector<Fit> fitsOn(std::span<const DeviceImage> images, std::span<const TargetId> gpus) {
    const std::vector<DeviceImage> distinct = containersThatCount(images);
    const Variants variants = variantsOf(distinct);
    std::vector<Fit> fits;
    for (const TargetId& gpu : gpus) {
        const RunsOn result = std::move(Judge(distinct, variants, gpu).result());
        const size_t covered = result.loading + result.compiled;
        const bool hasVendor =
            llvm::any_of(variants.all, [&](const Variant& variant) { return variant.vendor == gpu.vendor; });
        if (covered == 0)
            fits.push_back(result.containers == 0 ? Fit::NotLinked : hasVendor ? Fit::No : Fit::OtherVendor);
        else
            fits.push_back(covered < result.containers ? Fit::InPart : result.compiled > 0 ? Fit::Compiled : Fit::Runs);
    }
    return fits;
}

RunsOn judgeRunsOn(std::span<const DeviceImage> images, const TargetId& gpu) {
    const Variants variants = variantsOf(images);
    RunsOn result = std::move(Judge(images, variants, gpu).result());
    const size_t covered = result.loading + result.compiled;
    result.coverage = covered == 0 ? Coverage::None : covered < result.containers ? Coverage::Partial : Coverage::Full;
    result.summary = summarise(result, toString(result.gpu));
    result.notes = notesOnChosen(images, result);
    if (gpu.xnack != result.gpu.xnack) {
        TargetId withXnack = result.gpu;
        withXnack.xnack = Feature::On;
        const size_t coveredWithXnack = Judge(images, variants, withXnack).result().loading + result.compiled;
        if (coveredWithXnack != covered)
            result.notes.push_back(
                msg("This assumes xnack off, as is usual. With HSA_XNACK=1, %1 of %2 containers have code for it.",
                    coveredWithXnack, result.containers));
    }
    if (gpu.vendor != Vendor::Cpu && !findProcessor(gpu.processor))
        result.notes.push_back(
            msg("%1 is not in Fatline's catalogue, so only the general rules were applied.", gpu.processor));
    return result;
}

} // namespace fatline
