#include "core/gpu/catalogue.h"

#include "core/support/message.h"

namespace fatline {
namespace {

enum Modes { Neither, Xnack, XnackAndSramecc };

Processor amd(const char* name, const char* family, Modes modes, const char* generic, Strings products = {},
              Strings aliases = {}) {
    const int waveSize = std::string_view(name).starts_with("gfx1") ? 32 : 64;
    return {
        name,    Vendor::Amd,       family, std::move(products), modes != Neither, modes == XnackAndSramecc, waveSize,
        generic, std::move(aliases)};
}

Processor nvidia(const char* name, const char* family, Strings products = {}) {
    return {.name = name, .vendor = Vendor::Nvidia, .family = family, .products = std::move(products), .waveSize = 32};
}

std::vector<Processor> amdProcessors() {
    return {
        amd("gfx700", "GCN 2", Neither, "", {}, {"kaveri"}),
        amd("gfx701", "GCN 2", Neither, "", {"FirePro W9100", "FirePro S9150"}, {"hawaii"}),
        amd("gfx801", "GCN 3", Xnack, "", {}, {"carrizo"}),
        amd("gfx802", "GCN 3", Neither, "", {"Radeon R9 285", "Radeon R9 380"}, {"iceland", "tonga"}),
        amd("gfx803", "GCN 3 and 4", Neither, "",
            {"Instinct MI6", "Instinct MI8", "Radeon R9 Fury", "Radeon RX 480", "Radeon RX 570", "Radeon RX 580"},
            {"fiji", "polaris10", "polaris11"}),
        amd("gfx810", "GCN 3", Xnack, "", {}, {"stoney"}),
        amd("gfx900", "Vega", Xnack, "gfx9-generic", {"Instinct MI25", "Radeon RX Vega 56", "Radeon RX Vega 64"}),
        amd("gfx902", "Vega", Xnack, "gfx9-generic", {"Ryzen 5 2400G"}),
        amd("gfx904", "Vega", Xnack, "gfx9-generic"),
        amd("gfx906", "Vega", XnackAndSramecc, "gfx9-generic",
            {"Instinct MI50", "Instinct MI60", "Radeon VII", "Radeon Pro VII"}),
        amd("gfx908", "CDNA", XnackAndSramecc, "", {"Instinct MI100"}),
        amd("gfx909", "Vega", Xnack, "gfx9-generic"),
        amd("gfx90a", "CDNA 2", XnackAndSramecc, "", {"Instinct MI210", "Instinct MI250", "Instinct MI250X"}),
        amd("gfx90c", "Vega", Xnack, "gfx9-generic", {"Ryzen 7 4700G", "Ryzen 7 5700G"}),
        amd("gfx940", "CDNA 3", XnackAndSramecc, ""),
        amd("gfx941", "CDNA 3", XnackAndSramecc, ""),
        amd("gfx942", "CDNA 3", XnackAndSramecc, "gfx9-4-generic",
            {"Instinct MI300A", "Instinct MI300X", "Instinct MI308X", "Instinct MI325X"}),
        amd("gfx950", "CDNA 4", XnackAndSramecc, "gfx9-4-generic", {"Instinct MI350X", "Instinct MI355X"}),
        amd("gfx1010", "RDNA", Xnack, "gfx10-1-generic", {"Radeon RX 5600 XT", "Radeon RX 5700", "Radeon RX 5700 XT"}),
        amd("gfx1011", "RDNA", Xnack, "gfx10-1-generic", {"Radeon Pro V520"}),
        amd("gfx1012", "RDNA", Xnack, "gfx10-1-generic", {"Radeon RX 5500", "Radeon RX 5500 XT"}),
        amd("gfx1013", "RDNA", Xnack, "gfx10-1-generic"),
        amd("gfx1030", "RDNA 2", Neither, "gfx10-3-generic",
            {"Radeon RX 6800", "Radeon RX 6800 XT", "Radeon RX 6900 XT", "Radeon RX 6950 XT", "Radeon Pro W6800",
             "Radeon Pro V620"}),
        amd("gfx1031", "RDNA 2", Neither, "gfx10-3-generic", {"Radeon RX 6700 XT", "Radeon RX 6750 XT"}),
        amd("gfx1032", "RDNA 2", Neither, "gfx10-3-generic",
            {"Radeon RX 6600", "Radeon RX 6600 XT", "Radeon Pro W6600"}),
        amd("gfx1033", "RDNA 2", Neither, "gfx10-3-generic", {"Steam Deck"}),
        amd("gfx1034", "RDNA 2", Neither, "gfx10-3-generic", {"Radeon RX 6400", "Radeon RX 6500 XT"}),
        amd("gfx1035", "RDNA 2", Neither, "gfx10-3-generic", {"Radeon 660M", "Radeon 680M"}),
        amd("gfx1036", "RDNA 2", Neither, "gfx10-3-generic"),
        amd("gfx1100", "RDNA 3", Neither, "gfx11-generic",
            {"Radeon RX 7900 XTX", "Radeon RX 7900 XT", "Radeon RX 7900 GRE", "Radeon Pro W7800", "Radeon Pro W7900"}),
        amd("gfx1101", "RDNA 3", Neither, "gfx11-generic",
            {"Radeon RX 7700 XT", "Radeon RX 7800 XT", "Radeon Pro W7700", "Radeon Pro V710"}),
        amd("gfx1102", "RDNA 3", Neither, "gfx11-generic", {"Radeon RX 7600", "Radeon RX 7600 XT"}),
        amd("gfx1103", "RDNA 3", Neither, "gfx11-generic", {"Radeon 760M", "Radeon 780M"}),
        amd("gfx1150", "RDNA 3.5", Neither, "gfx11-generic", {"Radeon 880M", "Radeon 890M"}),
        amd("gfx1151", "RDNA 3.5", Neither, "gfx11-generic", {"Radeon 8060S", "Ryzen AI Max+ 395"}),
        amd("gfx1152", "RDNA 3.5", Neither, "gfx11-generic", {"Radeon 860M"}),
        amd("gfx1153", "RDNA 3.5", Neither, "gfx11-generic"),
        amd("gfx1154", "RDNA 3.5", Neither, "gfx11-generic"),
        amd("gfx1170", "GFX11.7", Neither, "gfx11-7-generic"),
        amd("gfx1171", "GFX11.7", Neither, "gfx11-7-generic"),
        amd("gfx1172", "GFX11.7", Neither, "gfx11-7-generic"),
        amd("gfx1200", "RDNA 4", Neither, "gfx12-generic", {"Radeon RX 9060", "Radeon RX 9060 XT"}),
        amd("gfx1201", "RDNA 4", Neither, "gfx12-generic",
            {"Radeon RX 9070", "Radeon RX 9070 XT", "Radeon AI Pro R9700"}),
        amd("gfx1250", "GFX12.5", Xnack, "gfx12-5-generic"),
        amd("gfx1251", "GFX12.5", Xnack, "gfx12-5-generic"),
        amd("gfx1310", "GFX13", Neither, "gfx13-generic"),
        amd("gfx9-generic", "Vega", Xnack, ""),
        amd("gfx9-4-generic", "CDNA 3 and 4", XnackAndSramecc, ""),
        amd("gfx10-1-generic", "RDNA", Xnack, ""),
        amd("gfx10-3-generic", "RDNA 2", Neither, ""),
        amd("gfx11-generic", "RDNA 3", Neither, ""),
        amd("gfx11-7-generic", "GFX11.7", Neither, ""),
        amd("gfx12-generic", "RDNA 4", Neither, ""),
        amd("gfx12-5-generic", "GFX12.5", Neither, ""),
        amd("gfx13-generic", "GFX13", Neither, ""),
    };
}

std::vector<Processor> nvidiaProcessors() {
    return {
        nvidia("sm_35", "Kepler", {"Tesla K20", "Tesla K40"}),
        nvidia("sm_37", "Kepler", {"Tesla K80"}),
        nvidia("sm_50", "Maxwell", {"GeForce GTX 750 Ti", "Tesla M10"}),
        nvidia("sm_52", "Maxwell", {"GeForce GTX 970", "GeForce GTX 980", "Tesla M40", "Tesla M60"}),
        nvidia("sm_53", "Maxwell", {"Jetson Nano", "Jetson TX1"}),
        nvidia("sm_60", "Pascal", {"Tesla P100", "Quadro GP100"}),
        nvidia("sm_61", "Pascal",
               {"GeForce GTX 1060", "GeForce GTX 1070", "GeForce GTX 1080", "GeForce GTX 1080 Ti", "Tesla P4",
                "Tesla P40"}),
        nvidia("sm_62", "Pascal", {"Jetson TX2"}),
        nvidia("sm_70", "Volta", {"V100", "Titan V", "Quadro GV100"}),
        nvidia("sm_72", "Volta", {"Jetson AGX Xavier", "Jetson Xavier NX"}),
        nvidia("sm_75", "Turing",
               {"T4", "GeForce GTX 1650", "GeForce GTX 1660", "GeForce RTX 2060", "GeForce RTX 2070",
                "GeForce RTX 2080", "GeForce RTX 2080 Ti", "Quadro RTX 8000", "Titan RTX"}),
        nvidia("sm_80", "Ampere", {"A100", "A30", "A800"}),
        nvidia("sm_86", "Ampere",
               {"A10", "A10G", "A16", "A2", "A40", "RTX A4000", "RTX A5000", "RTX A6000", "GeForce RTX 3050",
                "GeForce RTX 3060", "GeForce RTX 3060 Ti", "GeForce RTX 3070", "GeForce RTX 3080",
                "GeForce RTX 3080 Ti", "GeForce RTX 3090", "GeForce RTX 3090 Ti"}),
        nvidia("sm_87", "Ampere", {"Jetson AGX Orin", "Jetson Orin NX", "Jetson Orin Nano"}),
        nvidia("sm_88", "Ampere"),
        nvidia("sm_89", "Ada Lovelace",
               {"L4", "L20", "L40", "L40S", "RTX 4000 Ada", "RTX 5000 Ada", "RTX 6000 Ada", "GeForce RTX 4060",
                "GeForce RTX 4060 Ti", "GeForce RTX 4070", "GeForce RTX 4070 Ti", "GeForce RTX 4080",
                "GeForce RTX 4090"}),
        nvidia("sm_90", "Hopper", {"H100", "H200", "GH200", "H20", "H800"}),
        nvidia("sm_100", "Blackwell", {"B100", "B200", "GB200"}),
        nvidia("sm_103", "Blackwell", {"B300", "GB300"}),
        nvidia("sm_110", "Blackwell", {"Jetson AGX Thor"}),
        nvidia("sm_120", "Blackwell",
               {"RTX Pro 6000", "GeForce RTX 5060", "GeForce RTX 5060 Ti", "GeForce RTX 5070", "GeForce RTX 5070 Ti",
                "GeForce RTX 5080", "GeForce RTX 5090"}),
        nvidia("sm_121", "Blackwell", {"GB10", "DGX Spark"}),
    };
}

/// "AMD Instinct MI-250" and "mi250" give the same key.
std::string productKey(std::string_view product) {
    std::string key;
    for (const char character : product)
        if (llvm::isAlnum(character))
            key += llvm::toLower(character);
    llvm::StringRef rest = key;
    for (const char* brand : {"amd", "nvidia", "radeon", "instinct", "geforce", "tesla", "pro"})
        rest.consume_front(brand);
    return rest.str();
}

bool looksLikeTargetId(std::string_view text) {
    const llvm::StringRef trimmed = llvm::StringRef(text).trim();
    return trimmed.starts_with_insensitive("gfx") || trimmed.starts_with_insensitive("sm") ||
           trimmed.starts_with_insensitive("compute") || trimmed.contains(':') ||
           trimmed.find_first_not_of("0123456789.") == llvm::StringRef::npos;
}

std::optional<std::string> closestProduct(std::string_view text) {
    const std::string typed = productKey(text);
    std::map<std::string, std::string> productsByKey;
    for (const Processor& processor : processors())
        for (const std::string& product : processor.products)
            productsByKey.emplace(productKey(product), product);
    Strings keys;
    for (const auto& [key, product] : productsByKey) {
        if (typed.size() >= 4 && key.starts_with(typed))
            return product;
        keys.push_back(key);
    }
    const auto key = closestMatch(typed, keys);
    return key ? std::optional(productsByKey[*key]) : std::nullopt;
}

} // namespace

const std::vector<Processor>& processors() {
    static const std::vector<Processor> all = [] {
        std::vector<Processor> list = amdProcessors();
        llvm::append_range(list, nvidiaProcessors());
        return list;
    }();
    return all;
}

const Processor* findProcessor(std::string_view name) {
    if (name.starts_with("sm_") && (name.ends_with('a') || name.ends_with('f')))
        name.remove_suffix(1);
    for (const Processor& processor : processors())
        if (processor.name == name || llvm::is_contained(processor.aliases, name))
            return &processor;
    return nullptr;
}

const Processor* findProduct(std::string_view product) {
    // Drivers append the board and its memory after a hyphen: "NVIDIA A100-SXM4-80GB".
    for (const std::string& key : {productKey(product), productKey(product.substr(0, product.find('-')))})
        for (const Processor& processor : processors())
            for (const std::string& candidate : processor.products)
                if (productKey(candidate) == key)
                    return &processor;
    return nullptr;
}

Result<TargetId> findGpu(std::string_view text) {
    const size_t colon = std::min(text.find(':'), text.size());
    if (const Processor* processor = findProduct(text.substr(0, colon)))
        return parseTargetId(processor->name + std::string(text.substr(colon)));
    Result<TargetId> id = parseTargetId(text);
    if (id || looksLikeTargetId(text))
        return id;
    Diagnostic error = makeError("unknown-gpu", msg("'%1' is not a GPU that Fatline knows", text));
    if (const auto product = closestProduct(text))
        error.fix = msg("Did you mean '%1' (%2)?", *product, findProduct(*product)->name);
    else
        error.fix = msg("Name a product, such as MI250 or H100, or an arch, such as gfx90a or sm_90.");
    return error;
}

Result<std::vector<TargetId>> findGpus(std::string_view list) {
    std::vector<TargetId> gpus;
    for (const std::string& name : fatline::split(llvm::StringRef(list).trim(), ',')) {
        const Result<TargetId> gpu = findGpu(llvm::StringRef(name).trim());
        if (!gpu)
            return gpu.error();
        gpus.push_back(*gpu);
    }
    return gpus;
}

} // namespace fatline
