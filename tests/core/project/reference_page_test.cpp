#include "core/support/message.h"
#include "tests/core/project/sample.h"

using namespace fatline;
using namespace fatline::test;

class ReferencePageTest : public QObject {
    Q_OBJECT

    const std::string m_page = *readFile(FATLINE_SOURCE_DIR "/docs/project-file.md");

    static std::string rowOf(const Setting& setting) {
        std::string values = isList(setting.type)                   ? "list"
                             : setting.type == SettingType::Boolean ? "`true` `false`"
                                                                    : "text";
        if (!setting.choices.empty())
            values = "`" + join(setting.choices, "` `") + "`";
        Strings tables;
        if (setting.isAllowedIn(TableKind::Device))
            tables.emplace_back("device");
        if (setting.isAllowedIn(TableKind::File))
            tables.emplace_back("file");
        const std::string fallback = setting.defaultValue ? "`" + tomlValue(*setting.defaultValue) + "`" : "";
        return "| " +
               join({"`" + setting.key + "`", values + (setting.appends ? ", *adds*" : ""), fallback, join(tables),
                     msg(setting.help)},
                    " | ") +
               " |\n";
    }

private slots:
    /// A failure prints the table to paste into the page.
    void listsEverySettingAsTheTableHasIt() {
        std::string table = "| Key | Values | Default | Also in | Meaning |\n|---|---|---|---|---|\n";
        for (const Setting& setting : allSettings())
            table += rowOf(setting);
        if (m_page.find(table + "\n") == std::string::npos) {
            std::fputs(table.c_str(), stderr);
            QFAIL("docs/project-file.md must hold the table above");
        }
    }

    void itsExampleIsAValidProject() {
        const ResolvedProject project =
            Sample().load(llvm::StringRef(m_page).split("```toml\n").second.split("```").first.str());
        VERIFY_CLEAN(project);
        QCOMPARE(project.targets.size(), 2U);
    }

    void theSamplesOfVersionOneHaveEveryKey() {
        const std::string later =
            "version = 1\n[targets.app]\nsources = ['src/main.hip']\narchs = ['gfx90a']\n"
            "output_name = 'a.x'\npackages = ['mpi']\ncuda_runtime = 'static'\nhost_compiler = 'g++'\nincremental = true\n"
            "[settings]\nimported_from = ['Makefile@0123456789ab']\n";
        const std::string cmake =
            "version = 1\n[cmake]\nsource = 'src'\npreset = 'gpu'\nbuild_dir = 'b'\nvariables = ['A=1']\n"
            "force_archs = true\nallow_lost_kernels = true\n[profiles.p.cmake]\nvariables = ['B=2']\n";
        VERIFY_CLEAN(readProject("/nowhere", cmake));
        VERIFY_CLEAN(Sample().load(later));
        for (const Setting& setting : allSettings())
            VERIFY_CONTAINS(versionOneProject() + later + cmake, "\n" + setting.key + " = ");
    }
};

FATLINE_TEST(ReferencePageTest);
#include "reference_page_test.moc"
