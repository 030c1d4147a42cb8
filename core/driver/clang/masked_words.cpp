#include "core/driver/clang/masked_words.h"

#include "core/options/linker_line.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {

bool MaskedWords::isOfSdk(const std::string& word) const {
    const Sdk* sdk = m_expander.toolchain.sdk(SdkKind::OpenMp);
    if (!sdk)
        return false;
    if (word.starts_with("-L/") || word.starts_with('/'))
        return realPath(word.starts_with('/') ? parentPath(word) : word.substr(2)) == realPath(sdk->libraryFolder);
    return word.starts_with("-l") && isFile(libraryPaths(word.substr(2), {sdk->libraryFolder}).back());
}

std::string MaskedWords::mask(const std::string& word) {
    if (isOfSdk(word))
        return word;
    for (const std::string option : {"-L", "-libpath:"})
        if (word.starts_with(option) && word != option)
            return replace(word, option, parentPath(standIn("masked/" + std::to_string(m_folders++) + "/empty")));
    if (word.starts_with("-l") && word != "-l") {
        const std::string name = "masked" + std::to_string(m_files++);
        standIn("masked/0/lib" + name + ".so");
        return replace(word, "-l", name);
    }
    if (!word.starts_with('-') && isFile(joinPath(m_expander.projectFolder, word)))
        return replace(word, "", standIn("masked/" + std::to_string(m_files++) + ".o"));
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
