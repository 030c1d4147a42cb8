#include "tests/cmake/cmake_project.h"

namespace fatline::test {

CMakeProject::CMakeProject() {
    const std::string word = "#ifndef WORD\n#define WORD 0\n#endif\n";
    write("word.c", word + "int word(void) { return WORD; }\n");
    write("app.c", word + "#include <stdio.h>\nint word(void);\nint main(void) { printf(\"%d %d\", WORD, word()); }\n");
    setLists("C", "add_library(words STATIC word.c)\nadd_executable(app app.c)\ntarget_link_libraries(app words)");
}

void CMakeProject::setLists(const std::string& languages, const std::string& text) const {
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.21)\nproject(sample LANGUAGES " + languages + ")\n" + text + "\n");
}

void CMakeProject::set(const std::string& cmake, const std::string& rest) const {
    write("fatline.toml", "[cmake]\n" + cmake + "\n" + rest + "\n");
}

BuildResult CMakeProject::build(const Selection& selection, const BuildOptions& options) {
    m_statuses.clear();
    return session::build({folder(), {}, selection}, options,
                          {.onEvent = [this](const BuildEvent& event) { m_statuses[event.id] = event.status; }});
}

Strings CMakeProject::jobs(JobStatus status) const {
    Strings ids;
    for (const auto& [id, last] : m_statuses)
        if (last == status)
            ids.push_back(id);
    return ids;
}

std::string CMakeProject::cached(const std::string& folder, const std::string& name) const {
    const std::string listed = run({"cmake", "-N", "-LA", path(folder)}).output;
    return llvm::StringRef(listed).split("\n" + name + ":").second.split('\n').first.split('=').second.str();
}

void addGenerators() {
    QTest::addColumn<std::string>("generator");
    QTest::newRow("Ninja") << std::string("variables = ['CMAKE_GENERATOR=Ninja']");
    QTest::newRow("make") << std::string("variables = ['CMAKE_GENERATOR=Unix Makefiles']");
}

} // namespace fatline::test
