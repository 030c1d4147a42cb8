#include "core/project/project.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <toml++/toml.h>

#include <sstream>

using namespace fatline;
using namespace fatline::test;

class SchemaTest : public QObject {
    Q_OBJECT

    /// What the validator says of each file, in one run of it.
    static std::vector<bool> verdicts(const Strings& texts) {
        const Scratch scratch;
        Strings command{"jsonschema", "--output", "pretty", FATLINE_BIN_DIR "/../packaging/fatline.schema.json"};
        Strings paths;
        for (const std::string& text : texts) {
            std::ostringstream json;
            json << toml::json_formatter(toml::parse(text));
            paths.push_back(scratch.write(std::to_string(paths.size()) + ".json", json.str()));
            llvm::append_values(command, "-i", paths.back());
        }
        const std::string output = scratch.run(command).output;
        std::vector<bool> passes;
        for (const std::string& path : paths) {
            if (output.find("(" + path + ")") == std::string::npos)
                qFatal("%s", output.c_str());
            passes.push_back(output.find("[SUCCESS]===(" + path + ")") != std::string::npos);
        }
        return passes;
    }

    static void compareWithTheReader(const Strings& texts, bool areValid) {
        const std::vector<bool> passes = verdicts(texts);
        const Scratch folder;
        for (size_t index = 0; index < texts.size(); ++index) {
            QVERIFY2(passes[index] == areValid, texts[index].c_str());
            QVERIFY2(hasErrors(readProject(folder.folder(), texts[index]).diagnostics) != areValid,
                     texts[index].c_str());
        }
    }

private slots:
    void initTestCase() { REQUIRE_INSTALLED(!program("jsonschema").empty(), "a JSON Schema validator"); }

    void acceptsGoodFiles() {
        Strings texts{*readFile(FATLINE_SOURCE_DIR "/tests/inputs/projects/version-1.toml"),
                      "[settings]\nopt = 3\ndevice_opt = '-Os'\narchs = 'gfx90a'",
                      "[targets.a]\n[profiles.p.targets.a.device.'gfx90a:xnack+']\ndefines = ['X']"};
        for (const std::string& example : listFolder(FATLINE_SOURCE_DIR "/resources/examples"))
            texts.push_back(*readFile(joinPath(example, projectFileName)));
        compareWithTheReader(texts, true);
    }

    void refusesBadFiles() {
        compareWithTheReader({"version = 99", "opt = '2'", "[settings]\nsorces = ['a']", "[settings]\nopt = 4",
                              "[settings]\nmodel = 'opencl'", "[settings]\nrdc = 'maybe'", "[settings]\nuses = ['a']",
                              "[settings]\nflags = [1]", "[targets.'a b']", "[[targets]]",
                              "[targets.a.device.gfx90a]\nrdc = true", "[targets.a.file.x.file.y]"},
                             false);
    }
};

FATLINE_TEST(SchemaTest);
#include "schema_test.moc"
