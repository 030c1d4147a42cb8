#include "core/remote/protocol.h"
#include "core/session/wire_forms.h"
#include "tests/harness/test.h"

#include <random>

using namespace fatline;
using remote::Frame;

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void aValueArrivesWhole() {
        Diagnostic sent = makeWarning("a-code", std::string("bytes \0\xFF", 8), {"a.hip", 3, -1});
        sent.edits = {
            {{"targets", "app"}, "rdc", true}, {{"settings"}, "archs", Strings{"gfx90a", "gfx90a"}}, {{}, "opt"}};
        sent.fixIts = {{{"a.hip", 1, 2}, 1, 3, ";"}};
        sent.tried = true;
        const std::string bytes = wire::encode(sent);
        QVERIFY(wire::decode<Diagnostic>(bytes) == sent);
        for (size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(!wire::decode<Diagnostic>(bytes.substr(0, size)));
        QVERIFY(!wire::decode<Diagnostic>(bytes + '\0'));
    }

    void whatIsSharedStaysShared() {
        const auto origins = std::make_shared<const std::vector<Origin>>(100, Origin{Origin::Kind::CMake, "flags"});
        const JobGraph graph(
            {{.id = "a", .outputs = {"a.o"}, .origins = origins}, {.id = "b", .inputs = {"a.o"}, .origins = origins}});
        const std::optional<JobGraph> got = wire::decode<JobGraph>(wire::encode(graph));
        QVERIFY(got);
        QCOMPARE(got->find("b")->needs, Strings{"a"});
        QVERIFY(*got->jobs()[0].origins == *origins);
        QCOMPARE(got->jobs()[0].origins.get(), got->jobs()[1].origins.get());
    }

    void whatTheWindowWouldStumbleOverIsRefused() {
        QVERIFY(wire::decode<Stage>(wire::encode(Stage::Archive)));
        QVERIFY(!wire::decode<Stage>(wire::encode(static_cast<int>(Stage::Archive) + 1)));
        QVERIFY(
            !wire::decode<JobGraph>(wire::encode(JobGraph({{.id = "a", .parent = "b"}, {.id = "b", .parent = "a"}}))));
        QVERIFY(!wire::decode<Occupancy>(wire::encode(Occupancy{.waves = 1})));
        QVERIFY(!wire::decode<KernelTable>(wire::encode(KernelTable{.rows = {{"k", {{.column = 5}}}}})));
        QVERIFY(!wire::decode<Listing>(wire::encode(Listing{.lines = {{.place = 1}}})));
        SizeBox deep;
        for (int depth = 0; depth < 100; ++depth)
            deep = {.parts = {deep}};
        QVERIFY(!wire::decode<SizeBox>(wire::encode(deep)));
    }

    void aFewBytesCannotTakeMuchMemory() {
        QVERIFY(!wire::decode<Diagnostics>(wire::encode(uint64_t{1} << 40)));
        wire::Writer bomb;
        bomb.number(100'000);
        const std::string large(100'000, 'x');
        for (int copy = 0; copy < 100'000; ++copy)
            bomb.text(large);
        QVERIFY(!wire::decode<Strings>(bomb.bytes));
    }

    void aBodyLikeAnEarlierOneCostsLittle() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
        const auto noise = [&](size_t size) {
            std::string text(size, '\0');
            std::ranges::generate(text, [&] { return static_cast<char>(random()); });
            return text;
        };
        Strings bodies{noise(900'000), noise(3'000'000), noise(2048), noise(size_t{1} << 17)};
        bodies.push_back(std::string(bodies.front()).insert(400'000, "an edit"));
        remote::FrameWriter writer;
        remote::FrameReader reader;
        Strings arrived;
        std::string bytes;
        for (const std::string& body : bodies) {
            bytes = writer.toBytes({Frame::Kind::Event, 7, 2, body});
            QVERIFY(reader.read(bytes, [&](Frame frame) { arrived.push_back(std::move(frame.body)); }));
        }
        QVERIFY(arrived == bodies);
        QVERIFY(bytes.size() < 2000);
    }

    void aBodyOfAnotherSizeThanItClaimsIsRefused() {
        constexpr size_t placeOfSize = 22;
        for (const int change : {-1, 0, 1}) {
            std::string bytes = remote::FrameWriter().toBytes({Frame::Kind::Event, 7, 2, std::string(5000, 'x')});
            bytes[placeOfSize] = static_cast<char>(bytes[placeOfSize] + change);
            QCOMPARE(remote::FrameReader().read(bytes, [](const Frame&) {}), change == 0);
        }
    }

    void framesComeInAnyPieces() {
        const std::string body(100'000, 'x');
        remote::FrameWriter writer;
        std::string bytes = writer.toBytes({Frame::Kind::Event, 7, 2, body});
        bytes += writer.toBytes({Frame::Kind::Reply, 7});
        QVERIFY(bytes.size() < 1000);
        remote::FrameReader reader;
        Strings bodies;
        for (const char byte : bytes)
            QVERIFY(reader.read({&byte, 1}, [&](Frame frame) { bodies.push_back(std::move(frame.body)); }));
        QCOMPARE(bodies, (Strings{body, ""}));
        QVERIFY(!reader.read(std::string(64, '\xFA'), [](const Frame&) {}));
        QVERIFY(!reader.read(bytes, [](const Frame&) {}));
    }
};

FATLINE_TEST(WireTest);
#include "wire_test.moc"
