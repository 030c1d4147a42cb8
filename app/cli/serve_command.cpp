#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/session/computer.h"

#include <llvm/Support/Program.h>

namespace fatline::cli {
namespace {

class ServeCommand : public Subcommand {
public:
    std::string name() const override { return "serve"; }
    std::string summary() const override { return "Be the far end of an ssh:// address, on the standard streams"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"--protocol", &m_namesProtocol, "Only print what the near end must have too"}};
    }

    int run(const CommonOptions&) override {
        if (m_namesProtocol) {
            printLine(remote::protocolName());
            return Success;
        }
        const std::stop_token stop = stopOnInterrupt();
        std::ignore = llvm::sys::ChangeStdoutToBinary();
        // Neither stream is waited for: a connection that has gone silent would hold them for ever.
        const auto output = std::make_shared<ByteQueue>();
        std::thread([output] {
            llvm::raw_fd_ostream stream(1, false, true);
            for (std::string bytes = output->take(); !bytes.empty(); bytes = output->take()) {
                stream << bytes;
                stream.clear_error();
            }
        }).detach();
        session::serve(*standardInput(), *output, stop);
        return Success;
    }

private:
    bool m_namesProtocol = false;
};

const Registered<ServeCommand> registered;

} // namespace
} // namespace fatline::cli
