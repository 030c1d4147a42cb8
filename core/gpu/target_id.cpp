#include "core/gpu/target_id.h"

#include "core/gpu/catalogue.h"
#include "core/support/message.h"

#include <llvm/Support/Regex.h>

namespace fatline {
namespace {

using llvm::StringRef;

Diagnostic malformed(std::string message, const std::string& likelySpelling) {
    Diagnostic error = makeError("invalid-arch", std::move(message));
    if (!likelySpelling.empty())
        error.fix = msg("Did you mean '%1'?", likelySpelling);
    return error;
}

bool isAmdProcessor(StringRef name) {
    static const llvm::Regex form("^(gfx[1-9][0-9]{1,2}[0-9a-f](-strict)?|gfx[0-9]+(-[0-9]+)?-generic|amdgcnspirv)$");
    return form.match(name);
}

/// What someone who typed "sm80", "compute_80", "8.0" or "gfx_90a" means; empty if it is none of these.
std::string respelled(StringRef name) {
    std::string plain;
    llvm::copy_if(name, std::back_inserter(plain), llvm::isAlnum);
    if (isAmdProcessor(plain))
        return plain;
    if (findProcessor("gfx" + plain))
        return "gfx" + plain;
    StringRef number = plain;
    for (const char* prefix : {"sm", "compute", "cc"})
        number.consume_front(prefix);
    for (const char* suffix : {"real", "virtual", "ptx"})
        number.consume_back(suffix);
    const std::string nvidia = "sm_" + number.str();
    return computeCapability(nvidia) ? nvidia : "";
}

Diagnostic unknownProcessor(StringRef name, std::string_view text) {
    if (const Processor* processor = findProduct(name))
        return malformed(msg("'%1' is a product, not an arch", text), processor->name);
    if (name.find_first_of(",; ") != StringRef::npos)
        return malformed(msg("'%1' is not one arch; give each arch as an item of its own", text), "");
    if (const size_t feature = std::min(name.find("xnack"), name.find("sramecc")); feature != StringRef::npos)
        return malformed(msg("a colon must come before the feature in '%1'", text),
                         name.take_front(feature).rtrim("+-_").str() + ":" + name.drop_front(feature).str());
    const std::string spelling = respelled(name);
    if (name.starts_with("compute_"))
        return malformed(msg("'%1' is nvcc's name for a virtual arch; clang takes the real one", text), spelling);
    Strings known{"host"};
    for (const Processor& processor : processors())
        known.push_back(processor.name);
    return malformed(msg("'%1' is not an arch; AMD archs look like gfx90a and NVIDIA archs like sm_80", text),
                     spelling.empty() ? closestMatch(name, known).value_or("") : spelling);
}

Result<TargetId> parseProcessor(StringRef name, std::string_view text) {
    if (name == "host")
        return TargetId{};
    if (const auto capability = computeCapability(name)) {
        const int firstMajor = capability->suffix == 'a' ? 9 : capability->suffix == 'f' ? 10 : 0;
        if (capability->major < firstMajor)
            return malformed(
                msg("'%1' does not exist: the suffix '%2' begins with sm_%3", text, name.take_back(), firstMajor * 10),
                name.drop_back().str());
        return TargetId{Vendor::Nvidia, name.str()};
    }
    if (const Processor* processor = findProcessor(name))
        return TargetId{processor->vendor, processor->name};
    if (isAmdProcessor(name))
        return TargetId{Vendor::Amd, name.str()};
    return unknownProcessor(name, text);
}

Status addFeature(TargetId& id, StringRef feature, std::string_view text) {
    const StringRef name = feature.trim("+-");
    if (name != "xnack" && name != "sramecc") {
        const auto likely = closestMatch(name, {"xnack", "sramecc"});
        return malformed(msg("'%1' in '%2' is not a feature; there are only xnack and sramecc", feature, text),
                         toString(id) + (likely ? ":" + *likely + (feature.ends_with("-") ? "-" : "+") : ""));
    }
    const Processor* known = findProcessor(id.processor);
    if (id.vendor != Vendor::Amd || (known && !(name == "xnack" ? known->hasXnack : known->hasSramecc)))
        return malformed(msg("%1 does not have the feature %2", id.processor, name), toString(id));
    if (feature.size() != name.size() + 1 || !feature.starts_with(name)) {
        Diagnostic error = malformed(msg("%1 in '%2' must be followed by + or -", name, text), "");
        error.fix = msg("Write '%1:%2+' or '%1:%2-', or '%1' for code that runs either way.", toString(id), name);
        return error;
    }
    Feature& value = name == "xnack" ? id.xnack : id.sramecc;
    if (value != Feature::Any)
        return malformed(msg("'%1' names %2 twice", text, name), toString(id));
    value = feature.ends_with("+") ? Feature::On : Feature::Off;
    return {};
}

std::string featureText(const char* name, Feature value) {
    return value == Feature::Any ? "" : std::string(":") + name + (value == Feature::On ? '+' : '-');
}

Diagnostic conflict(const TargetId& open, const TargetId& named, Feature TargetId::* feature) {
    const char* name = feature == &TargetId::xnack ? "xnack" : "sramecc";
    TargetId opposite = open;
    opposite.*feature = named.*feature == Feature::On ? Feature::Off : Feature::On;
    Diagnostic diagnostic =
        makeError("conflicting-archs", msg("%1 and %2 cannot be in one binary", toString(open), toString(named)));
    diagnostic.explanation = msg("For one processor, %1 must be named in every arch or in none.", name);
    diagnostic.fix = msg("Replace %1 by %2, or keep only %1, which runs with %3 on or off.", toString(open),
                         toString(opposite), name);
    diagnostic.archs = {toString(open), toString(named)};
    return diagnostic;
}

int namedFeatures(const TargetId& id) {
    return (id.xnack != Feature::Any ? 1 : 0) + (id.sramecc != Feature::Any ? 1 : 0);
}

} // namespace

Result<TargetId> parseTargetId(std::string_view text) {
    const std::string lower = StringRef(text).trim().lower();
    if (lower.empty())
        return malformed(msg("an arch cannot be empty"), "");
    llvm::SmallVector<StringRef> parts;
    StringRef(lower).split(parts, ':');
    Result<TargetId> id = parseProcessor(parts.front().trim(), text);
    if (!id)
        return id;
    for (const StringRef feature : llvm::drop_begin(parts))
        if (const Status added = addFeature(*id, feature.trim(), text); !added)
            return added.error();
    return id;
}

std::string toString(const TargetId& id) {
    return id.processor + featureText("sramecc", id.sramecc) + featureText("xnack", id.xnack);
}

std::optional<ComputeCapability> computeCapability(std::string_view processor) {
    StringRef rest(processor);
    unsigned number = 0;
    if (!rest.consume_front("sm_") || rest.starts_with("0") || rest.consumeInteger(10, number) || number < 10 ||
        number > 999 || (!rest.empty() && rest != "a" && rest != "f"))
        return std::nullopt;
    return ComputeCapability{int(number / 10), int(number % 10), rest.empty() ? '\0' : rest.front()};
}

Strings namesOf(const std::vector<TargetId>& ids) {
    Strings names;
    for (const TargetId& id : ids)
        names.push_back(toString(id));
    return names;
}

std::string withoutSuffix(std::string_view processor) {
    return StringRef(processor).rtrim(processor.starts_with("sm_") ? "af" : "").str();
}

bool isOneGpu(std::string_view processor) {
    return !processor.ends_with("-generic") && processor != amdSpirv;
}

bool archComesBefore(std::string_view left, std::string_view right) {
    const auto key = [](StringRef arch) {
        // The last digit of an AMD processor is hexadecimal, so its length orders it, as digits alone do for NVIDIA.
        const StringRef processor = arch.take_front(arch.find_first_of(": "));
        const size_t length = arch.starts_with("sm_") ? processor.rtrim("af").size() : processor.size();
        return std::tuple(arch.take_front(2), length, arch);
    };
    return key(left) < key(right);
}

std::string_view deviceTriple(Vendor vendor) {
    switch (vendor) {
    case Vendor::Amd: return "amdgcn-amd-amdhsa";
    case Vendor::Nvidia: return "nvptx64-nvidia-cuda";
    case Vendor::Cpu: break;
    }
    return {};
}

Vendor vendorOfTriple(std::string_view triple) {
    if (triple.starts_with("nvptx"))
        return Vendor::Nvidia;
    const bool isAmd =
        triple.starts_with("amdgcn") || triple.starts_with("amdgpu") || triple.starts_with("spirv64-amd");
    return isAmd ? Vendor::Amd : Vendor::Cpu;
}

bool canLinkInto(const TargetId& code, const TargetId& image) {
    return code.processor == image.processor && (code.xnack == Feature::Any || code.xnack == image.xnack) &&
           (code.sramecc == Feature::Any || code.sramecc == image.sramecc);
}

Diagnostics checkCombination(const std::vector<TargetId>& ids) {
    Diagnostics diagnostics;
    const std::set<TargetId> distinct(ids.begin(), ids.end());
    for (const TargetId& open : distinct) {
        for (const auto feature : {&TargetId::xnack, &TargetId::sramecc}) {
            const auto named = llvm::find_if(distinct, [&](const TargetId& other) {
                return other.processor == open.processor && other.*feature != Feature::Any;
            });
            if (open.*feature != Feature::Any || named == distinct.end())
                continue;
            diagnostics.push_back(conflict(open, *named, feature));
            // clang lets this pass when both name some feature.
            if (namedFeatures(open) > 0)
                diagnostics.back().severity = Severity::Warning;
            break;
        }
    }
    return diagnostics;
}

} // namespace fatline
