#include "core/remote/server.h"
#include "core/session/computer.h"
#include "core/session/files.h"
#include "core/session/live.h"
#include "core/session/run.h"
#include "core/support/digest.h"
#include "tests/harness/far_end.h"
#include "tests/harness/installed.h"
#include "tests/harness/test.h"

#include <future>
#include <random>

using namespace fatline;
using namespace fatline::test;
using namespace std::chrono_literals;
using session::Computer;

class LinkTest : public QObject {
    Q_OBJECT

    static Computer connected(remote::LinkOptions options = {}) {
        const Result<Computer> computer =
            Computer::connect(*remote::parseAddress("ssh://cluster"), std::move(options), {});
        if (!computer)
            throw std::runtime_error(computer.error().message + computer.error().explanation);
        return *computer;
    }

    static void writeProject(const Scratch& project, int sources, const std::string& mark) {
        project.write("fatline.toml", "version = 1\n[targets.app]\nmodel = 'host'\nsources = ['*.c']\ncache = false\n");
        project.write("main.c", "int main(void) { return " + mark + "; }\n");
        for (int number = 0; number < sources; ++number)
            project.write("s" + std::to_string(number) + ".c",
                          "int f" + std::to_string(number) + "(void) { return " + mark + "; }\n");
    }

    /// Adds a source whose compile waits for ever.
    static void addGate(const Scratch& project) {
        project.run({"mkfifo", "gate"});
        project.write("gated.c", "#include \"gate\"\n");
        project.write("fatline.toml", project.read("fatline.toml") + "prelude = false\n");
    }

    static BuildResult build(const Computer& computer, const Scratch& project, const BuildListener& onEvent,
                             const std::stop_token& stop = {}) {
        return computer.ask<&session::buildLive>(
            session::ProjectRequest{project.folder()}, session::BuildChoices{.jobs = 1},
            [](const session::PlanPointer&) {}, onEvent, [](std::string_view) {}, [] {}, [](const Diagnostics&) {},
            stop);
    }

    static bool isAnswering(const Computer& computer) { return computer.ask<&session::isThere>("/"); }

private slots:
    void initTestCase() {
        REQUIRE_SSH();
        REQUIRE_INSTALLED(!program("clang-22").empty(), "clang 22");
    }

    void aBuildThatIsCutAtAnyPointReportsEachJobOnce() {
        FarEnd far;
        const Computer computer = connected();
        const Scratch project;
        std::mt19937 random(21); // NOLINT(bugprone-random-generator-seed)
        for (int round = 1; round <= 6; ++round) {
            writeProject(project, 12, std::to_string(round));
            QTRY_VERIFY(isAnswering(computer));
            const int before = far.connections;
            far.bytesUntilCut = 1 + random() % (round == 1 ? 100 : 2500);
            std::map<std::string, int> ran;
            const BuildResult result = build(
                computer, project, [&](const BuildEvent& event) { ran[event.id] += event.status == JobStatus::Ran; });
            QVERIFY2(result.ok, shown(result.diagnostics));
            QCOMPARE(far.connections.load(), before + 1);
            QCOMPARE(std::ranges::count(llvm::make_second_range(ran), 1), 14);
            QCOMPARE(project.run({project.path(result.outputs.at("app"))}).exitCode, round);
        }
        QTRY_COMPARE(listFolder(far.home.path(".config/fatline/served")), Strings());
    }

    void aBuildGoesOnWithoutTheConnectionAndThenTheFarEndExits() {
        FarEnd far;
        const Computer computer = connected();
        const Scratch project;
        writeProject(project, 20, "0");
        std::future<BuildResult> result = std::async(std::launch::async, [&] {
            return build(computer, project, [&, hasCut = false](const BuildEvent&) mutable {
                if (std::exchange(hasCut, true))
                    return;
                far.refuses = true;
                far.cut();
            });
        });
        QTRY_VERIFY_WITH_TIMEOUT(isFile(project.path("build/default/app")), 120'000);
        QTRY_VERIFY(!far.isServing());
        QVERIFY(result.wait_for(0s) == std::future_status::timeout);
        QVERIFY(!isAnswering(computer));
        far.refuses = false;
        computer.link()->reconnect();
        QVERIFY(result.get().ok);
        QVERIFY(far.isServing());
        computer.link()->close();
        QTRY_VERIFY(!far.isServing());
    }

    void aStopWithoutAConnectionArrivesLater() {
        FarEnd far;
        const Computer computer = connected();
        const Scratch project;
        writeProject(project, 0, "0");
        addGate(project);
        std::stop_source stop;
        const auto onEvent = [&](const BuildEvent& event) {
            if (event.source != "gated.c")
                return;
            far.refuses = true;
            far.cut();
            stop.request_stop();
        };
        QVERIFY(!build(computer, project, onEvent, stop.get_token()).ok);
        far.refuses = false;
        computer.link()->reconnect();
        QTRY_VERIFY(isAnswering(computer));
        computer.link()->close();
        // The gate is never opened, so only the stop can have ended the build.
        QTRY_VERIFY_WITH_TIMEOUT(!far.isServing(), 20'000);
    }

    void aSaveThatIsCutAtAnyPointLeavesTheOldTextOrTheNew() {
        FarEnd far;
        const Computer computer = connected();
        const Scratch project;
        std::mt19937 random(22); // NOLINT(bugprone-random-generator-seed)
        std::string onDisk = "old";
        const std::string path = project.write("a.c", onDisk);
        for (int round = 0; round < 5; ++round) {
            std::string text;
            while (text.size() < 200'000)
                text += std::to_string(random());
            QTRY_VERIFY(isAnswering(computer));
            far.bytesUntilCut = 1 + random() % 80'000;
            QVERIFY(!computer.ask<&session::saveText>(path, text, digestOf(onDisk)));
            QVERIFY(project.read("a.c") == onDisk || project.read("a.c") == text);
            computer.link()->reconnect();
            QTRY_VERIFY(isAnswering(computer));
            QVERIFY(computer.ask<&session::saveText>(path, text, digestOf(onDisk))->wasWritten);
            QVERIFY(project.read("a.c") == text);
            onDisk = text;
        }
        QCOMPARE(listFolder(project.folder()), Strings{path});
        project.write("a.c", "theirs");
        const Result<session::SaveOutcome> refused = computer.ask<&session::saveText>(path, "mine", digestOf(onDisk));
        QVERIFY(!refused->wasWritten);
        QCOMPARE(refused->onDisk.bytes, "theirs");
        QCOMPARE(project.read("a.c"), "theirs");
    }

    void aSilentConnectionIsReplaced() {
        FarEnd far;
        const Computer computer = connected({.longestSilence = 3s});
        const Scratch project;
        project.write("a.c", "");
        far.freeze();
        QCOMPARE(computer.ask<&session::projectFiles>(project.folder(), std::stop_token()), Strings{"a.c"});
        QCOMPARE(far.connections.load(), 2);
    }

    void aFarEndThatHearsNothingReturns() {
        const Scratch folder;
        ByteQueue input, output;
        input.push(remote::FrameWriter().toBytes({remote::Frame::Kind::Call, 1, 0, std::string("unknown\0", 8)}));
        remote::serve({}, input, output, {folder.folder(), 0s}, {});
        VERIFY_CONTAINS(output.take(), "cannot be read");
    }

    void aProgramThatFloodsWaitsForItsReader() {
        const FarEnd far;
        const Computer computer = connected();
        const Scratch project;
        writeProject(project, 0, "0");
        project.write("main.c",
                      "#include <stdio.h>\nint main(void) { for (int i = 0; i < 300000; ++i) printf(\"%099d\\n\", i);\n"
                      "fclose(fopen(\"ended\", \"w\")); }\n");
        QVERIFY(build(computer, project, [](const BuildEvent&) {}).ok);
        size_t bytes = 0;
        bool ranAhead = false;
        const auto onOutput = [&](std::string_view text) {
            bytes += text.size();
            ranAhead = ranAhead || (bytes < 20'000'000 && isFile(project.path("ended")));
            // Other calls get through meanwhile.
            if (bytes == text.size())
                QVERIFY(isAnswering(computer));
        };
        QCOMPARE(computer
                     .ask<&session::runProgram>(session::ProjectRequest{project.folder()}, session::RunRequest(),
                                                onOutput, std::stop_token())
                     .exitCode,
                 0);
        QCOMPARE(bytes, 30'000'000U);
        QVERIFY(!ranAhead);
    }

    void aProgramThatCrashesHasShownItsLines() {
        const FarEnd far;
        const Scratch project;
        writeProject(project, 0, "0");
        project.write("main.c", "#include <stdio.h>\nint main(void) { puts(\"a\\tb\"); __builtin_trap(); }\n");
        for (const Computer& computer : {Computer(), connected()}) {
            QVERIFY(build(computer, project, [](const BuildEvent&) {}).ok);
            std::string shown;
            const session::RunResult result = computer.ask<&session::runProgram>(
                session::ProjectRequest{project.folder()}, session::RunRequest(),
                [&](std::string_view text) { shown += text; }, std::stop_token());
            QCOMPARE(shown, "a\tb\n");
            QCOMPARE(result.diagnostics.at(0).code, "program-crashed");
        }
    }

    void aFarEndThatTalksNonsenseIsLeft() {
        const FarEnd far({.hasFatline = false});
        far.home.write("bin/fatline", "#!/bin/sh\n[ \"$2\" = --protocol ] && exec echo " + remote::protocolName() +
                                          "\nhead -c 1 >/dev/null; exec yes\n");
        far.home.run({"chmod", "+x", "bin/fatline"});
        std::atomic<bool> isDown = false;
        const Computer computer = connected({.onState = [&](remote::LinkState state, const Diagnostic&) {
            isDown = state == remote::LinkState::Down;
        }});
        QCOMPARE(computer.ask<&session::listEntries>("/").error().code, "bad-reply");
        QTRY_VERIFY(isDown);
        QCOMPARE(far.connections.load(), 1);
    }

    void aRefusedQuestionIsNotAskedAgain() {
        const FarEnd far({.hostIsKnown = false});
        int asked = 0;
        const auto decline = [&](const remote::Question&, const std::stop_token&) {
            ++asked;
            return std::nullopt;
        };
        QCOMPARE(Computer::connect(*remote::parseAddress("ssh://cluster"), {{decline}}, {}).error().code,
                 "cannot-connect");
        QCOMPARE(asked, 1);
        QVERIFY(!far.isServing());
    }
};

FATLINE_TEST(LinkTest);
#include "link_test.moc"
