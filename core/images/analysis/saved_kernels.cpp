#include "core/images/analysis/saved_kernels.h"

#include "core/images/kernel_name.h"
#include "core/support/json.h"
#include "core/support/message.h"

#include <llvm/Support/ConvertUTF.h>

namespace fatline {
namespace {

using llvm::StringRef;

constexpr int64_t baselineVersion = 1;
constexpr size_t deepestNesting = 64;

constexpr std::array<std::pair<const char*, Kernel::Count Kernel::*>, 10> counts{
    {{"registers", &Kernel::registers},
     {"scalar_registers", &Kernel::scalarRegisters},
     {"vector_spills", &Kernel::vectorSpills},
     {"scalar_spills", &Kernel::scalarSpills},
     {"spill_instructions", &Kernel::spillInstructions},
     {"scratch_bytes", &Kernel::scratchBytes},
     {"shared_bytes", &Kernel::sharedBytes},
     {"wave_size", &Kernel::waveSize},
     {"max_block_size", &Kernel::maxBlockSize},
     {"instructions", &Kernel::instructions}}};

/// A figure that is taken for absent would pass every gate.
bool hasSoundFigures(const JsonObject& kernel) {
    const auto isSound = [&](const char* key) {
        const Json* value = kernel.get(key);
        return !value || value->getAsNull() || value->getAsInteger().value_or(-1) >= 0;
    };
    return isSound("code_size") && llvm::all_of(llvm::make_first_range(counts), isSound);
}

Kernel kernelFrom(const JsonObject& object) {
    Kernel kernel{textField(object, "name")};
    for (const auto& [key, member] : counts)
        if (const auto value = object.getInteger(key))
            kernel.*member = static_cast<uint32_t>(*value);
    kernel.codeSize = object.getInteger("code_size");
    kernel.reservedSharedBytes =
        std::min<uint64_t>(object.getInteger("reserved_shared_bytes").value_or(0), kernel.sharedBytes.value_or(0));
    kernel.dynamicStack = object.getBoolean("dynamic_stack").value_or(false);
    kernel.computeUnitMode = object.getBoolean("compute_unit_mode").value_or(false);
    llvm::to_integer(textField(object, "code_hash"), kernel.codeHash, 16);
    return kernel;
}

std::string kernelLine(const Kernel& kernel, const std::string& readable) {
    // A region keeps its symbol, by which it is followed when it moves, without the two IDs of its file.
    constexpr StringRef regionPrefix = "__omp_offloading_";
    const std::string name =
        openMpRegion(kernel.name)
            ? (regionPrefix + "0_0_" +
               StringRef(kernel.name).substr(regionPrefix.size()).split('_').second.split('_').second)
                  .str()
            : readable;
    std::string line = "{\"name\":" + toString(jsonText(name));
    const auto add = [&](bool isKnown, const std::string& key, const Json& value) {
        if (isKnown)
            line += ",\"" + key + "\":" + toString(value);
    };
    for (const auto& [key, member] : counts)
        add((kernel.*member).has_value(), key, kernel.*member);
    add(kernel.reservedSharedBytes > 0, "reserved_shared_bytes", kernel.reservedSharedBytes);
    add(kernel.dynamicStack, "dynamic_stack", true);
    add(kernel.computeUnitMode, "compute_unit_mode", true);
    add(kernel.codeHash != 0, "code_size", kernel.codeSize);
    add(kernel.codeHash != 0, "code_hash", llvm::utohexstr(kernel.codeHash, /*LowerCase=*/true));
    return line + "}";
}

template <typename Enum>
Enum named(const std::string& text, Enum first, Enum last, Enum otherwise) {
    for (auto value = static_cast<int>(first); value <= static_cast<int>(last); ++value)
        if (name(static_cast<Enum>(value)) == text)
            return static_cast<Enum>(value);
    return otherwise;
}

} // namespace

bool startsSavedKernels(StringRef head) {
    head.consume_front(byteOrderMark);
    return head.ltrim().starts_with('{') || llvm::hasUTF16ByteOrderMark({head.data(), head.size()});
}

Result<SavedKernels> readSavedKernels(StringRef text) {
    std::string converted;
    if (const llvm::ArrayRef bytes(text.data(), text.size() & ~size_t(1));
        llvm::hasUTF16ByteOrderMark(bytes) && llvm::convertUTF16ToUTF8String(bytes, converted))
        text = converted;
    text.consume_front(byteOrderMark);
    llvm::Expected<Json> root = llvm::json::parse(nestsDeeperThan(deepestNesting, text) ? "[" : text);
    if (!root)
        return corrupt(msg("the file is cut short or damaged: %1", llvm::toString(root.takeError())));
    Diagnostic foreign = unsupported(msg("this JSON does not list the kernels of one binary"));
    foreign.fix = msg("Save the output of 'fatline inspect FILE --baseline'.");
    const JsonObject* object = root->getAsObject();
    if (!object || !object->getArray("images"))
        return foreign;
    if (const int64_t version = object->getInteger("baseline").value_or(baselineVersion); version != baselineVersion)
        return unsupported(msg("Fatline does not know baselines of version %1", version));
    for (const JsonObject* diagnostic : objectsField(*object, "diagnostics"))
        if (textField(*diagnostic, "severity") == "error" && textField(*diagnostic, "code") != "over-budget")
            return corrupt(
                msg("it was saved from a file that could not be read in full: %1", textField(*diagnostic, "message")));

    SavedKernels saved{
        {.format = named(textField(*object, "format"), FileFormat::Unknown, FileFormat::Image, FileFormat::Unknown)}};
    for (const JsonObject* entry : objectsField(*object, "images")) {
        if (!entry->get("kernels"))
            return foreign;
        saved.file.images.push_back(
            {.index = saved.file.images.size(),
             .kind = named(textField(*entry, "kind"), ImageKind::AmdgpuElf, ImageKind::Unknown, ImageKind::Unknown),
             .triple = textField(*entry, "triple"),
             .arch = textField(*entry, "arch"),
             .linkInput = entry->getBoolean("link_input").value_or(false)});
        std::vector<Kernel> kernels;
        for (const JsonObject* kernel : objectsField(*entry, "kernels")) {
            kernels.push_back(kernelFrom(*kernel));
            if (!hasSoundFigures(*kernel))
                return corrupt(msg("a figure of '%1' is not a whole number", kernels.back().name));
        }
        saved.kernels.push_back(entry->getArray("kernels") ? std::optional(std::move(kernels)) : std::nullopt);
    }
    return saved;
}

std::string baselineText(const ImageFile& file, const KernelTable& table) {
    Strings images;
    for (size_t column = 0; column < table.columns.all.size(); ++column) {
        Strings kernels;
        for (const KernelRow& row : table.rows)
            for (const KernelCopy& copy : row.cell(column))
                kernels.push_back("\n  " + kernelLine(copy.kernel, row.name));
        const DeviceImage& image =
            file.images[llvm::find(table.columns.ofImage, column) - table.columns.ofImage.begin()];
        const std::string start = "\n {\"arch\":" + toString(jsonText(image.arch)) +
                                  ",\"kind\":" + toString(jsonText(name(image.kind))) +
                                  ",\"triple\":" + toString(jsonText(image.triple)) +
                                  ",\"link_input\":" + toString(Json(image.linkInput)) + ",\"kernels\":";
        images.push_back(start + "[" + join(kernels, ",") + "\n ]}");
        if (!table.isComplete[column])
            images.push_back(start + "null}");
    }
    return "{\"baseline\":" + std::to_string(baselineVersion) + ",\"format\":" + toString(jsonText(name(file.format))) +
           ",\"images\":[" + join(images, ",") + "\n]}\n";
}

} // namespace fatline
