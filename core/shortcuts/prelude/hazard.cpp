#include "core/shortcuts/prelude/hazard.h"

#include "core/support/message.h"

namespace fatline {
namespace {

std::string causeOf(const Hazard& hazard) {
    using enum Hazard::Kind;
    const std::string& file = hazard.file;
    const std::string& subject = hazard.subject;
    switch (hazard.kind) {
    case Option: return msg("the option %1 is not known to work the same with one", subject);
    case Pragma: return msg("'%1' has '#pragma %2', which is not known to survive precompiling", file, subject);
    case OpenStack: return msg("'%1' has a '#pragma %2' that is not paired within the prelude", file, subject);
    case DeviceVariable:
        return msg("host code in '%1' may use the device variable '%2', and a precompiled header would forget that",
                   file, subject);
    case FileName: return msg("'%1' uses a file's name in a way that precompiling would change (%2)", file, subject);
    case OtherHeader: return msg("a header could find '%1' in place of the one that it means", file);
    case Failure: return msg("the headers give an error without the rest of the source");
    case None:
    case Unobserved: break;
    }
    return msg("Fatline could not see which files the compiler reads");
}

} // namespace

void Hazard::add(Hazard other) {
    if (other && (!*this || other.line < line))
        *this = std::move(other);
}

std::string describe(const Hazard& hazard, const std::string& header) {
    return header.empty() ? msg("There is no prelude, because %1", causeOf(hazard))
                          : msg("The prelude ends before %1, because %2", header, causeOf(hazard));
}

} // namespace fatline
