#include "core/process/environment.h"
#include "tests/harness/test.h"

#include <QProcess>

// Where Slurm is installed, the program starts itself again beside a cluster of its own.
int main(int argc, char** argv) {
    using namespace fatline;
    const QCoreApplication application(argc, argv);
    const auto isInstalled = [](const char* name) { return findProgram(name, {"/usr/sbin"}).has_value(); };
    if (environmentVariable("FATLINE_TEST_SLURM").empty() &&
        llvm::all_of(std::array{"slurmctld", "slurmd", "srun", "munged", "ip", "unshare"}, isInstalled) &&
        QProcess::execute("unshare", {"--map-current-user", "--net", "true"}) == 0)
        return QProcess::execute(FATLINE_SOURCE_DIR "/tests/cluster/with-slurm", QCoreApplication::arguments());
    return test::runTestClasses(argc, argv);
}
