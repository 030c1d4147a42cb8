#include "core/images/kernel_name.h"

#include "core/images/limits.h"

#include <llvm/Demangle/Demangle.h>

namespace fatline {
namespace {

using llvm::StringRef;

std::string demangled(StringRef symbol) {
    if (symbol.size() > limits::nameBytes || !symbol.starts_with("_Z"))
        return symbol.str();
    return llvm::demangle(symbol);
}

StringRef withoutUnitId(StringRef symbol) {
    // nvcc: __nv_static_<length>_<unit>_<name>
    StringRef rest = symbol;
    size_t unitLength = 0;
    if (rest.consume_front("__nv_static_") && !rest.consumeInteger(10, unitLength) && unitLength < rest.size() &&
        unitLength + 2 < rest.size())
        return rest.drop_front(unitLength + 2);
    for (const StringRef marker : {".static.", ".intern.", "__static__", "__intern__"}) {
        const auto [name, unit] = symbol.rsplit(marker);
        if (!unit.empty() && llvm::all_of(unit, llvm::isHexDigit))
            return name;
    }
    return symbol;
}

/// nvcc wraps what is static in a namespace named after the unit.
std::string withoutUnitNamespaces(std::string name) {
    for (size_t start = 0; (start = name.find("_INTERNAL_", start)) != std::string::npos;) {
        const StringRef word =
            StringRef(name).substr(start).take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
        if (StringRef(name).substr(start + word.size()).starts_with("::"))
            name.erase(start, word.size() + 2);
        else
            start += word.size();
    }
    return name;
}

} // namespace

std::optional<OpenMpRegion> openMpRegion(std::string_view symbol) {
    StringRef rest(symbol);
    if (!rest.consume_front("__omp_offloading_"))
        return std::nullopt;
    const auto [function, position] = rest.split('_').second.split('_').second.rsplit("_l");
    const auto [line, ordinal] = position.split('_');
    OpenMpRegion region;
    if (line.getAsInteger(10, region.line) || (!ordinal.empty() && ordinal.getAsInteger(10, region.ordinal)))
        return std::nullopt;
    region.function = demangled(function);
    return region;
}

std::string_view withoutParameters(std::string_view name) {
    size_t depth = 0;
    for (size_t at = name.ends_with(')') ? name.size() : 0; at-- > 0;) {
        depth += name[at] == ')' ? 1 : 0;
        if (name[at] == '(' && --depth == 0)
            return name.substr(0, at);
    }
    return name;
}

std::string_view templateFamily(std::string_view name) {
    StringRef family(withoutParameters(name));
    // Only a template's name has a return type, which for a kernel is void or works out to it.
    if (!family.consume_front("void ") && family.contains(">::type "))
        family = family.split(">::type ").second;
    return family.take_front(std::min(family.find('<'), family.find(", line ")));
}

std::string readableName(std::string_view symbol) {
    // Not translated: it stands in for a name, in JSON too.
    if (const auto region = openMpRegion(symbol))
        return region->function + ", line " + std::to_string(region->line) +
               (region->ordinal > 0 ? " #" + std::to_string(region->ordinal + 1) : "");
    return withoutUnitNamespaces(demangled(withoutUnitId(symbol)));
}

} // namespace fatline
