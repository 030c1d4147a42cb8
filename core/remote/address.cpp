#include "core/remote/address.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::remote {
namespace {

using llvm::StringRef;

constexpr StringRef scheme = "ssh://";

bool isMadeOf(StringRef text, StringRef punctuation) {
    return !text.empty() && !text.starts_with('-') &&
           llvm::all_of(text, [&](char c) { return llvm::isAlnum(c) || punctuation.contains(c); });
}

std::string setUpFile(const Address& address) {
    return joinPath(configurationFolder(), "hosts/" + safeFileName(StringRef(address.host).lower()) + ".sh");
}

} // namespace

std::string Address::computer() const {
    return scheme.str() + (user.empty() ? "" : user + "@") + (StringRef(host).contains(':') ? "[" + host + "]" : host) +
           (port.empty() ? "" : ":" + port);
}

bool isAddress(std::string_view text) {
    return StringRef(text).starts_with_insensitive(scheme);
}

Result<Address> parseAddress(std::string_view text) {
    const StringRef rest = StringRef(text).substr(scheme.size());
    StringRef host = rest.take_until([](char c) { return c == '/'; });
    StringRef path = rest.drop_front(host.size());
    const bool hasUser = host.contains('@');
    const StringRef user = hasUser ? host.rsplit('@').first : "";
    host = host.drop_front(user.size() + hasUser);
    const bool isBracketed = host.starts_with('[') && host.contains(']');
    StringRef port = host.substr(isBracketed ? host.find(']') + 1 : host.find(':'));
    host = isBracketed ? host.slice(1, host.find(']')) : host.drop_back(port.size());
    // scp's "host:/path" means the same.
    const bool portIsGood = port.empty() || port.consume_front(":");
    if (uint16_t number = 0; !isAddress(text) || !isMadeOf(host, isBracketed ? ":." : "._-") ||
                             (hasUser && !isMadeOf(user, "._-@")) || !portIsGood ||
                             (!port.empty() && port.getAsInteger(10, number))) {
        Diagnostic error = makeError("bad-address", msg("'%1' is not the address of a folder on a computer", text));
        error.fix = msg("Write it as ssh://[USER@]HOST[:PORT]/PATH. A path in the home folder begins with /~/.");
        return error;
    }
    if (path == "/~" || path.starts_with("/~/"))
        path = path.drop_front();
    return Address{user.str(), host.str(), port.str(), path.empty() ? "~" : path.str()};
}

Strings setUpLinesOf(const Address& address) {
    const Result<std::string> bytes = readFile(setUpFile(address));
    StringRef text = bytes ? StringRef(*bytes) : "";
    text.consume_front(byteOrderMark);
    Strings lines;
    for (StringRef line; !text.empty(); text = text.substr(line.size() + 1)) {
        line = text.take_front(text.find_first_of("\r\n"));
        if (!line.trim().empty())
            lines.push_back(line.trim().str());
    }
    return lines;
}

Status saveSetUpLines(const Address& address, const Strings& lines) {
    if (lines == setUpLinesOf(address))
        return {};
    return lines.empty() ? removeFile(setUpFile(address))
                         : writeFileAtomically(setUpFile(address), join(lines, "\n") + "\n");
}

} // namespace fatline::remote
