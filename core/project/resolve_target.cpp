#include "core/project/device_key.h"
#include "core/project/glob.h"
#include "core/project/target_scope.h"
#include "core/project/text_edit.h"
#include "core/project/value_reader.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using Tables = std::vector<const SettingsTable*>;

SourcedList folders(SourcedList list) {
    SourcedList distinct;
    for (SourcedText& folder : list) {
        folder.value = withHomeExpanded(folder.value);
        if (std::ranges::find(distinct, folder.value, &SourcedText::value) == distinct.end())
            distinct.push_back(std::move(folder));
    }
    return distinct;
}

/// `device_opt` wins over `opt`, except over an `opt` that a stronger device table sets.
SourcedText deviceLevel(const Layers& layers) {
    for (const SettingsTable* table : llvm::reverse(layers.tables())) {
        if (table->find("device_opt"))
            return layers.text("device_opt");
        if (table->kind == TableKind::Device && table->find("opt"))
            break;
    }
    return layers.text("opt");
}

SourcedText standardFor(const Layers& layers, bool isC) {
    for (const SettingsTable* table : llvm::reverse(layers.tables()))
        if (const WrittenValue* written = table->find("std"))
            if (const auto& standard = std::get<std::string>(written->value); isStandardOfC(standard) == isC)
                return {standard, writtenAt("std", written->location)};
    return Layers({}).text("std");
}

DeviceLinkSettings deviceLinkSettings(const Layers& layers) {
    SourcedText codegen = layers.text("codegen_opt");
    if (codegen.value == "s" || codegen.value == "z")
        codegen.value = "2";
    else if (codegen.value == "g")
        codegen.value = "1";
    return {deviceLevel(layers), codegen, layers.list("offload_linker_args")};
}

class TargetResolver {
public:
    TargetResolver(const TargetScope& scope, const SourcedList& usedIncludeDirs)
        : m_scope(scope), m_general(scope.general), m_usedIncludeDirs(usedIncludeDirs) {
        for (const SettingsTable* table : scope.all.tables())
            if (table->kind == TableKind::File) {
                m_fileTables.push_back(table);
                m_fileGlobs.add(table->path.back());
            }
    }

    TargetSettings resolve() {
        readGeneralSettings();
        SourcedList paths = findFiles(m_scope, "sources");
        std::erase_if(paths, [&](const SourcedText& path) { return !isCompilable(path); });
        m_target.model = targetModel(paths);
        for (const SourcedText& path : paths)
            m_target.sources.push_back(classify(path));
        m_target.archs = resolveArchs(m_scope, m_target);
        return withSides();
    }

    TargetSettings complete(TargetSettings known) {
        m_target = std::move(known);
        const auto kept = std::tuple(m_target.type, m_target.rdc);
        readGeneralSettings();
        std::tie(m_target.type, m_target.rdc) = kept;
        return withSides();
    }

private:
    TargetSettings withSides() {
        std::vector<Tables> deviceTables;
        for (const auto& arch : m_target.archs) {
            deviceTables.push_back(tablesFor(arch.value));
            m_target.deviceLinks.push_back(deviceLinkSettings(stack(deviceTables.back(), {})));
        }
        // Most sources have the same tables as many others.
        std::map<std::tuple<Tables, Model, bool>, const SourceSettings*> firstWith;
        for (SourceSettings& source : m_target.sources) {
            const Tables fileTables = tablesFor(source.path.value);
            const auto [first, isNew] = firstWith.try_emplace({fileTables, source.model.value, source.isC}, &source);
            source.firstAlike = first->second - m_target.sources.data();
            if (!isNew) {
                source.host = first->second->host;
                source.devices = first->second->devices;
                continue;
            }
            source.host = compileSettings(stack({}, fileTables), source.isC, false);
            if (source.model.value != Model::Host)
                for (const Tables& tables : deviceTables)
                    source.devices.push_back(compileSettings(stack(tables, fileTables), source.isC, true));
        }
        return std::move(m_target);
    }

    void readGeneralSettings() {
        const auto path = [&](const char* key) {
            SourcedText text = m_general.text(key);
            text.value = withHomeExpanded(text.value);
            return text;
        };
        m_target.name = m_scope.name;
        m_target.location = m_scope.location;
        m_target.type = m_general.choice<TargetType>("type");
        m_target.toolchain = path("toolchain");
        m_target.outputName = m_general.text("output_name");
        m_target.hostCompiler = path("host_compiler");
        m_target.packages = m_general.list("packages");
        m_target.cudaRuntime = m_general.choice<CudaRuntime>("cuda_runtime");
        m_target.hostTriple = m_general.text("host_triple");
        m_target.driver = m_general.choice<Driver>("driver");
        m_target.rdc = m_general.flag("rdc");
        m_target.deviceLink = m_general.flag("device_link");
        m_target.prelude = m_general.flag("prelude");
        m_target.cache = m_general.flag("cache");
        m_target.incremental = m_general.flag("incremental");
        m_target.runOn = m_general.choice<RunOn>("run_on");
        m_target.slurmArgs = m_general.list("slurm_args");
        m_target.hipPath = path("hip_path");
        m_target.deviceLibPath = path("device_lib_path");
        m_target.cudaPath = path("cuda_path");
        m_target.openMpPath = path("openmp_path");
        m_target.objects = findFiles(m_scope, "objects");
        m_target.uses = m_general.list("uses");
        m_target.opt = m_general.text("opt");
        m_target.debug = m_general.flag("debug");
        m_target.libraries = m_general.list("libraries");
        m_target.libraryDirs = folders(m_general.list("library_dirs"));
        m_target.linkFlags = m_general.list("link_flags");
    }

    Tables tablesFor(const TargetId& arch) const {
        Tables tables;
        for (const SettingsTable* table : m_scope.all.tables())
            if (table->kind == TableKind::Device && deviceKeyCovers(table->path.back(), arch))
                tables.push_back(table);
        return tables;
    }

    Tables tablesFor(const std::string& path) const {
        Tables tables;
        for (const size_t index : m_fileGlobs.matching(path))
            tables.push_back(m_fileTables[index]);
        return tables;
    }

    Layers stack(const Tables& device, const Tables& file) const {
        Tables tables = m_general.tables();
        llvm::append_range(tables, device);
        llvm::append_range(tables, file);
        return Layers(std::move(tables));
    }

    CompileSettings compileSettings(const Layers& layers, bool isC, bool isDevice) const {
        SourcedList includeDirs = layers.list("include_dirs");
        llvm::append_range(includeDirs, m_usedIncludeDirs);
        return {isDevice ? deviceLevel(layers) : layers.text("opt"),
                layers.flag("debug"),
                standardFor(layers, isC),
                layers.list("defines"),
                folders(std::move(includeDirs)),
                layers.list("flags"),
                layers.list(isDevice ? "device_flags" : "host_flags")};
    }

    std::optional<Sourced<Model>> modelOfFileTable(const std::string& path) const {
        const Layers layers(tablesFor(path));
        return layers.setter("model") ? std::optional(layers.choice<Model>("model")) : std::nullopt;
    }

    bool isCompilable(const SourcedText& path) const {
        const FileRole role = roleOf(path.value);
        if (role == FileRole::Linkable) {
            m_scope.report(makeError("not-a-source", msg("'%1' is compiled already", path.value), path.origin.location))
                .fix = msg("List it in 'objects', not in 'sources'.");
            return false;
        }
        if (role == FileRole::Unknown && !modelOfFileTable(path.value)) {
            m_scope
                .report(makeError("not-a-source",
                                  msg("the suffix of '%1' names no language that Fatline compiles", path.value),
                                  path.origin.location))
                .fix =
                msg("If it is C++, set its 'model' in %1. Otherwise compile it elsewhere and list it in 'objects'.",
                    tomlHeader({"targets", m_scope.name, "file", path.value}));
            return false;
        }
        return role != FileRole::Header;
    }

    Sourced<std::optional<Model>> targetModel(const SourcedList& paths) const {
        const SourcedText written = m_general.text("model");
        if (!written.value.empty() || paths.empty())
            return {parseModel(written.value), written.origin};

        // A .cu file can be HIP, but no .hip file is CUDA.
        std::optional<Model> model;
        for (const SourcedText& path : paths) {
            if (const auto own = modelOfFileTable(path.value); own && own->value != Model::Host)
                return {own->value, own->origin};
            if (roleOf(path.value) == FileRole::Hip)
                model = Model::Hip;
            else if (roleOf(path.value) == FileRole::Cuda && !model)
                model = Model::Cuda;
        }
        const bool isAllHost =
            llvm::all_of(paths, [&](const SourcedText& path) { return bool(modelOfFileTable(path.value)); });
        if (!model && !isAllHost && !m_general.list("archs").empty()) {
            Diagnostic& error = m_scope.report(
                makeError("missing-model",
                          msg("target '%1' has GPUs to build for, but its sources do not tell its model", m_scope.name),
                          m_scope.location));
            error.fix = msg(
                "Add model = \"hip\", \"cuda\", \"openmp\" or \"standalone\" to %1, or \"host\" if it has no device code.",
                tomlHeader({"targets", m_scope.name}));
        }
        return {model.value_or(Model::Host), written.origin};
    }

    SourceSettings classify(const SourcedText& path) const {
        const FileRole role = roleOf(path.value);
        const Model target = *m_target.model.value;
        const bool isCppOnly = target == Model::Hip || target == Model::Cuda;
        const Origin bySuffix{Origin::Kind::Default, "model"};
        Sourced<Model> model{target, m_target.model.origin};
        if (const auto own = modelOfFileTable(path.value))
            model = *own;
        else if (role == FileRole::Hip && target != Model::Hip)
            model = {Model::Hip, bySuffix};
        else if (role == FileRole::Cuda && !isCppOnly)
            model = {Model::Cuda, bySuffix};
        else if (role == FileRole::C && isCppOnly)
            model = {Model::Host, bySuffix};

        if (model.value != target && model.value != Model::Host) {
            Diagnostic& error =
                m_scope.report(makeError("model-conflict",
                                         msg("'%1' has the model '%2', but its target '%3' has '%4'", path.value,
                                             name(model.value), m_scope.name, name(target)),
                                         model.origin == bySuffix ? path.origin.location : model.origin.location));
            error.explanation = msg("The files of one target share a model, apart from plain host files.");
            error.fix = msg("Move the file to a target of its own, or say what it really is with 'model' in %1.",
                            tomlHeader({"targets", m_scope.name, "file", path.value}));
            model.value = Model::Host;
        }
        return {path, model, role == FileRole::C && model.value != Model::Hip && model.value != Model::Cuda};
    }

    const TargetScope& m_scope;
    const Layers& m_general;
    const SourcedList& m_usedIncludeDirs;
    Tables m_fileTables;
    GlobSet m_fileGlobs;
    TargetSettings m_target;
};

} // namespace

Diagnostic& TargetScope::report(Diagnostic diagnostic) const {
    diagnostic.target = name;
    return diagnostics.emplace_back(std::move(diagnostic));
}

std::vector<SettingEdit> TargetScope::editFor(const std::string& key, std::optional<SettingValue> value) const {
    if (name.empty())
        return {{selection.profile.empty() ? Strings{"settings"} : Strings{"profiles", selection.profile}, key,
                 std::move(value)}};
    if (const std::optional<Strings> table = project.tableToSet(name, selection.profile, key))
        return {{*table, key, std::move(value)}};
    return {};
}

TargetSettings resolveTarget(const TargetScope& scope, const SourcedList& usedIncludeDirs) {
    checkFolders(scope);
    return TargetResolver(scope, usedIncludeDirs).resolve();
}

TargetSettings withTablesApplied(TargetSettings known, std::vector<const SettingsTable*> tables) {
    const Layers layers(std::move(tables));
    Diagnostics none;
    const std::string name = known.name;
    const SourceLocation location = known.location;
    return TargetResolver({{}, {}, {}, name, location, layers, layers.general(), none}, {}).complete(std::move(known));
}

} // namespace fatline
