#include "tests/incremental/program_listing.h"

#include "tests/harness/installed.h"

#include <QRegularExpression>
#include <QSet>

namespace fatline::test {
namespace {

constexpr unsigned char amdMachine = 224;
constexpr unsigned char nvidiaMachine = 190;

QString printed(const Scratch& scratch, Strings command) {
    command.front() = program(command.front());
    const ProcessResult result = scratch.run(command);
    if (!result.succeeded())
        qFatal("%s: %s", shellLine(command).c_str(), result.output.c_str());
    return QString::fromStdString(result.output);
}

void addEntries(Strings& listing, const std::string& label, const QStringList& entries) {
    for (const QString& entry : entries)
        listing.push_back(label + entry.trimmed().toStdString());
}

void addElf(Strings& listing, const Scratch& scratch, const std::string& path, const std::string& label) {
    static const QRegularExpression symbolAddress("^[0-9a-f]{16}", QRegularExpression::MultilineOption);
    static const QRegularExpression addresses(
        R"(\s*(//|# ).*|-?0x[0-9a-f]+(?=\(%rip\)| <)|\n\t\t\.\.\.|Disassembly of .*|.*file format .*)");
    addEntries(listing, label, printed(scratch, {"llvm-nm-22", path}).remove(symbolAddress).split('\n'));
    const QString code = printed(scratch, {"llvm-objdump-22", "-d", "--no-show-raw-insn", "--no-leading-addr", path});
    addEntries(listing, label, QString(code).remove(addresses).split("\n\n"));
}

} // namespace

Strings programListing(const Scratch& scratch, const std::string& program) {
    Strings listing;
    addElf(listing, scratch, program, "host: ");
    const std::string bytes = scratch.read(program);
    const std::string magic = "\177ELF\2\1";
    for (size_t at = bytes.find(magic, 1); at != std::string::npos; at = bytes.find(magic, at + 1)) {
        const auto machine = static_cast<unsigned char>(bytes.at(at + 18));
        const std::string image = scratch.write("plain/image", bytes.substr(at));
        const std::string label =
            "GPU " + QByteArray::fromStdString(bytes.substr(at + 48, 4)).toHex().toStdString() + ": ";
        if (machine == amdMachine)
            addElf(listing, scratch, image, label);
        else if (machine == nvidiaMachine)
            addEntries(listing, label, printed(scratch, {"cuobjdump", "-sass", "-res-usage", image}).split("Function"));
    }
    // Fatline gives OpenMP's files IDs of its own. Their count shows whether host and device agree on them.
    static const QRegularExpression fileId("__omp_offloading_[0-9a-f]+_[0-9a-f]+_");
    QSet<QString> ids;
    for (std::string& entry : listing) {
        QString text = QString::fromStdString(entry);
        for (const QRegularExpressionMatch& match : fileId.globalMatch(text))
            ids << match.captured();
        entry = text.replace(fileId, "__omp_offloading_").toStdString();
    }
    listing.push_back("files with OpenMP regions: " + std::to_string(ids.size()));
    std::ranges::sort(listing);
    return listing;
}

} // namespace fatline::test
