#include "tests/core/project/sample.h"

#include <random>

using namespace fatline;
using namespace fatline::test;
using namespace std::string_literals;

class TextEditTest : public QObject {
    Q_OBJECT

    const Strings m_target{"targets", "t"};

    static std::string textOf(const Result<std::string>& result) { return result ? *result : result.error().message; }

    std::string set(std::string_view text, const std::string& key, std::optional<SettingValue> value) const {
        return textOf(applyEdit(text, {m_target, key, std::move(value)}));
    }

    using Contents = std::map<std::pair<Strings, std::string>, SettingValue>;

    static Contents contentsOf(const std::string& text) {
        Contents contents;
        for (const SettingsTable& table : readProject("/nowhere", text).project.tables)
            for (const auto& [key, written] : table.values)
                contents[{table.path, key}] = written.value;
        return contents;
    }

private slots:
    void changesOnlyTheValue() {
        QCOMPARE(set("\xEF\xBB\xBFtargets.t = {defines='é', opt = 'g'} # é\r\n", "opt", "3"s),
                 "\xEF\xBB\xBFtargets.t = {defines='é', opt = \"3\"} # é\r\n");
        QCOMPARE(set("[targets.t]\nopt   = 2  # fast\n", "opt", "3"s), "[targets.t]\nopt   = 3  # fast\n");
        QCOMPARE(set("[targets.t]\nopt = 2", "opt", "s"s), "[targets.t]\nopt = \"s\"");
        QCOMPARE(set("[targets.t]\nflags = [ '-g' ]", "flags", Strings{"-g"}), "[targets.t]\nflags = [ '-g' ]");
    }

    void addsKeysWhereTheyBelong() {
        QCOMPARE(set("[targets.t]\r\n  opt = 2 # a\r\n\r\n# b\r\n[targets.t.file.x]", "rdc", true),
                 "[targets.t]\r\n  opt = 2 # a\r\n  rdc = true\r\n\r\n# b\r\n[targets.t.file.x]");
        QCOMPARE(set("[targets]\nt.opt = 2", "rdc", true), "[targets]\nt.opt = 2\nt.rdc = true\n");
        QCOMPARE(set("targets = { t = { opt = 2 } }", "rdc", true), "targets = { t = { opt = 2, rdc = true } }");
        QCOMPARE(set("", "rdc", true), "[targets.t]\nrdc = true\n");
    }

    void addsTablesBesideTheirRelatives() {
        QCOMPARE(textOf(applyEdit("[targets.t]\nopt = 2\n\n# u\n[targets.u]\n",
                                  {{"targets", "t", "device", "gfx90a:xnack+"}, "opt", "1"s})),
                 "[targets.t]\nopt = 2\n\n[targets.t.device.\"gfx90a:xnack+\"]\nopt = \"1\"\n\n# u\n[targets.u]\n");
        QCOMPARE(textOf(addTable("version = 1", {"profiles", "p"})), "version = 1\n\n[profiles.p]\n");
    }

    void keepsTheCommentsOfItemsThatStay() {
        QCOMPARE(set("[targets.t]\nflags = [ # all\n  'a',  # one\n  'b', # two\n  # three\n  'c'\n  # end\n] # z\n",
                     "flags", Strings{"c", "a", "#"}),
                 "[targets.t]\nflags = [ # all\n  # three\n  'c',\n  'a',  # one\n  \"#\",\n  # end\n] # z\n");
    }

    void anItemKeepsItsCommentInItsTidyForm() {
        QCOMPARE(set("[targets.t]\nsources = [\n './a.c', # one\n]", "sources", Strings{"a.c", "b.c"}),
                 "[targets.t]\nsources = [\n \"a.c\", # one\n \"b.c\",\n]");
    }

    void removesKeysAndTables() {
        QCOMPARE(set("[targets.t]\nflags = [\n 'a',\n] # x\nopt = 2\n", "flags", {}), "[targets.t]\nopt = 2\n");
        QCOMPARE(set("targets.t = { opt = 2, rdc = true }", "opt", {}), "targets.t = { rdc = true }");
        QCOMPARE(set("[targets.t]\n", "opt", {}), "[targets.t]\n");
        QCOMPARE(textOf(removeTable("# top\nversion = 1\n\n# t\n[targets.t]\n# why\nopt = 2\n\n# u\n[targets.u]\n\n"
                                    "[targets.t.device.sm_80]\nopt = 1\n",
                                    m_target)),
                 "# top\nversion = 1\n\n# u\n[targets.u]\n");
    }

    void refusesWhatItCannotDoSafely() {
        QCOMPARE(applyEdit("[targets.t", {m_target, "rdc", true}).error().code, "project-syntax");
        QCOMPARE(applyEdit("targets = 3", {m_target, "rdc", true}).error().code, "cannot-edit");
        QCOMPARE(applyEdit("", {m_target, "toolchain", "\xFF"s}).error().code, "cannot-edit");
    }

    /// A map is the model: after any edits the file reads as the map does, and no comment between statements is lost.
    void anySequenceOfEditsReadsBack() {
        const std::vector<Strings> tables{{"settings"},
                                          m_target,
                                          {"targets", "t", "device", "gfx90a:xnack+"},
                                          {"targets", "t", "file", "my src/ä.hip"},
                                          {"profiles", "p"},
                                          {"profiles", "p", "targets", "t"}};
        const Strings starts{"# kept\n", "# kept\r\nversion = 1\r\n[targets.t]\r\nflags = [\r\n\t'a', # é\r\n]",
                             "\xEF\xBB\xBF# kept\ntargets.t.opt = 1\nprofiles = { p = { debug = true, opt = 0 } }\n",
                             "# kept\n[targets.t.device.'gfx90a:xnack+']\n[targets]\nu.flags = '''\n[x]'''\n",
                             "targets.t = { device.'gfx90a:xnack+'.opt = 1, defines = ['ü'] } \n# kept"};
        const Strings words{"a", "\"q\"", "'", "b\\c", "#", "]", "größe", "$x,y"};
        std::mt19937 random(11); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        for (size_t round = 0; round < 40; ++round) {
            std::string text = starts[round % starts.size()];
            Contents model = contentsOf(text);
            for (int step = 0; step < 15; ++step) {
                Strings items(random() % 4);
                for (std::string& item : items)
                    item = words[random() % words.size()];
                const Strings& table = tables[random() % tables.size()];
                const std::array<SettingEdit, 3> choices{{{table, "flags", items},
                                                          {table, "opt", std::to_string(random() % 4)},
                                                          {table, "debug", random() % 2 == 0}}};
                SettingEdit edit = choices.at(random() % choices.size());
                model[{table, edit.key}] = *edit.value;
                if (random() % 3 == 0) {
                    edit.value.reset();
                    model.erase({table, edit.key});
                }
                const Result<std::string> edited = applyEdit(text, edit);
                QVERIFY2(edited, (tomlHeader(table) + edit.key + " in\n" + text).c_str());
                text = *edited;
                QVERIFY2(contentsOf(text) == model, text.c_str());
                VERIFY_CONTAINS(text, "# kept");
            }
            const Result<std::string> removed = removeTable(text, m_target);
            QVERIFY2(removed, text.c_str());
            std::erase_if(model,
                          [](const auto& entry) { return tomlHeader(entry.first.first).starts_with("[targets.t"); });
            QVERIFY2(contentsOf(*removed) == model, removed->c_str());
        }
    }
};

FATLINE_TEST(TextEditTest);
#include "text_edit_test.moc"
