#include "tests/harness/test.h"

// The linker takes this from the archive only for programs that have no main of their own.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return fatline::test::runTestClasses(argc, argv);
}
