#include "core/plan/masked_words.h"

#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {

MaskedWords::MaskedWords(const TargetContext& context) : m_expander(context.expander) {
    for (const Capability& capability : context.toolchain.capabilities)
        if (const Sdk* sdk = capability.sdk(SdkKind::OpenMp))
            m_sdkFolders.push_back(sdk->libraryFolder);
}

bool MaskedWords::isOfSdk(const std::string& word) const {
    return llvm::any_of(m_sdkFolders, [&](const std::string& folder) {
        if (word.starts_with("-L/"))
            return realPath(word.substr(2)) == realPath(folder);
        if (word.starts_with('/'))
            return realPath(parentPath(word)) == realPath(folder);
        return word.starts_with("-l") && isFile(joinPath(folder, "lib" + word.substr(2) + ".a"));
    });
}

std::string MaskedWords::mask(const std::string& word) {
    if (isOfSdk(word))
        return word;
    for (const std::string option : {"-L", "-libpath:"})
        if (word.starts_with(option) && word != option)
            return replace(word, option,
                           parentPath(m_expander.standIn("masked/" + std::to_string(m_folders++) + "/empty")));
    if (word.starts_with("-l") && word != "-l") {
        const std::string name = "masked" + std::to_string(m_files++);
        m_expander.standIn("masked/0/lib" + name + ".so");
        return replace(word, "-l", name);
    }
    if (!word.starts_with('-') && isFile(joinPath(m_expander.projectFolder(), word)))
        return replace(word, "", m_expander.standIn("masked/" + std::to_string(m_files++) + ".o"));
    return word;
}

std::string MaskedWords::replace(const std::string& word, const std::string& option, const std::string& value) {
    // The wrapper prints some options apart from their values.
    m_originals[value] = word.substr(option.size());
    m_originals[option + value] = word;
    return option + value;
}

void MaskedWords::restore(Strings& command) const {
    for (std::string& word : command)
        if (const auto original = m_originals.find(word); original != m_originals.end())
            word = original->second;
}

} // namespace fatline
