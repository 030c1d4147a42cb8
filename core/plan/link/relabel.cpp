#include "core/plan/link/relabel.h"

#include "core/support/digest.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

bool needsRelabelling(const LinkInput& input, const std::vector<TargetId>& archs) {
    return llvm::any_of(input.code, [&](const DeviceCode& code) {
        return code.form == Form::NewRdc &&
               llvm::any_of(code.archs, [&](const TargetId& held) { return !llvm::is_contained(archs, held); });
    });
}

std::string imageOption(const std::string& file, const TargetId& id, const TargetContext& context) {
    return "--image=file=" + file + ",triple=" + context.tripleOf(id.vendor) +
           (id.vendor == Vendor::Cpu ? "" : ",arch=" + toString(id));
}

std::string featureOptions(const TargetId& id) {
    std::string options;
    for (const auto& [name, feature] : {std::pair{"sramecc", id.sramecc}, {"xnack", id.xnack}})
        if (feature != Feature::Any)
            options += std::string(feature == Feature::On ? ",feature=+" : ",feature=-") + name;
    return options;
}

std::string workNameOf(const std::string& path) {
    return safeFileName(fileName(path)) + "." + digestOf(path).substr(0, 8);
}

LinkInput relabelObject(TargetContext& context, LinkInput object) {
    const std::string name = workNameOf(object.path);
    const std::string stem = joinPath(context.workFolder, "relabel/" + name);
    const std::string packager = context.packager();
    Strings extract{packager, object.path};
    Strings pack{packager, "-o", stem + ".images"};
    Strings images;
    for (DeviceCode& code : object.code) {
        std::vector<TargetId> served;
        for (const TargetId& arch : context.settings.archIds()) {
            auto held = llvm::find(code.archs, arch);
            if (held == code.archs.end())
                held = llvm::find_if(code.archs, [&](const TargetId& id) { return canLinkInto(id, arch); });
            if (held == code.archs.end() || code.form != Form::NewRdc)
                continue;
            const std::string image =
                stem + "." + safeFileName(toString(*held)) + (arch.vendor == Vendor::Amd ? ".bc" : ".o");
            if (!llvm::is_contained(images, image)) {
                images.push_back(image);
                // A GPU's triple has several spellings, and the arch says enough.
                extract.push_back(arch.vendor == Vendor::Cpu ? imageOption(image, *held, context)
                                                             : "--image=file=" + image + ",arch=" + toString(*held));
            }
            pack.push_back(imageOption(image, arch, context) + ",kind=" + std::string(fatline::name(code.model)) +
                           featureOptions(arch));
            served.push_back(arch);
        }
        if (code.form == Form::NewRdc)
            code.archs = served;
    }

    Strings update{context.tool("llvm-objcopy", "objcopy"), "--remove-section=.llvm.offloading", object.path,
                   stem + ".o"};
    Strings updateInputs{object.path};
    if (!images.empty()) {
        context.addOwnJob(Stage::Package, name + "/extract", extract, {object.path}, images).tool = "packager";
        context.addOwnJob(Stage::Package, name + "/relabel", pack, images, {stem + ".images"}).tool = "packager";
        update[1] = "--update-section=.llvm.offloading=" + stem + ".images";
        updateInputs.push_back(stem + ".images");
    }
    context.addOwnJob(Stage::Package, name + "/embed", update, updateInputs, {stem + ".o"});
    object.path = stem + ".o";
    object.embeddedImages.emplace(updateInputs.begin() + 1, updateInputs.end());
    return object;
}

/// The members with device code become objects; the archive stays, without that code, for the other members.
LinkInputs takeApart(TargetContext& context, const LinkInput& archive) {
    if (!archive.members.empty())
        return archive.members;
    const std::string name = workNameOf(archive.path);
    LinkInputs parts;
    std::map<std::string, int> uses;
    for (const DeviceCode& code : archive.code) {
        if (code.form != Form::NewRdc)
            continue;
        const std::string number = std::to_string(++uses[code.member]);
        const std::string folder = joinPath(context.workFolder, "relabel/" + name + "/" + std::to_string(parts.size()));
        const std::string object = joinPath(folder, fileName(code.member));
        context.addOwnJob(
            Stage::Archive, name + "/" + std::to_string(parts.size()),
            {context.tool("llvm-ar", "ar"), "xN", number, "--output=" + folder, archive.path, asOperand(code.member)},
            {archive.path}, {object});
        parts.push_back({object, archive.origin, LinkInput::Kind::Object, {code}});
    }
    const std::string rest = joinPath(context.workFolder, "relabel/" + name + ".a");
    context.addOwnJob(
        Stage::Archive, name,
        {context.tool("llvm-objcopy", "objcopy"), "--remove-section=.llvm.offloading", archive.path, rest},
        {archive.path}, {rest});
    parts.push_back({rest, archive.origin, LinkInput::Kind::Archive});
    return parts;
}

} // namespace

LinkInputs relabelInputs(TargetContext& context, const LinkInputs& inputs) {
    const std::vector<TargetId> archs = context.settings.archIds();
    LinkInputs relabelled;
    for (const LinkInput& input : inputs) {
        const bool staysWhole = input.kind != LinkInput::Kind::Archive || !needsRelabelling(input, archs);
        for (const LinkInput& part : staysWhole ? LinkInputs{input} : takeApart(context, input))
            relabelled.push_back(needsRelabelling(part, archs) ? relabelObject(context, part) : part);
    }
    return relabelled;
}

} // namespace fatline
