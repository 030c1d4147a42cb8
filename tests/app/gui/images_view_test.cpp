#include "app/gui/images/images_view.h"
#include "app/gui/images/size_map.h"
#include "tests/harness/device_samples.h"
#include "tests/harness/test.h"

#include "app/gui/images/runs_on_page.h"
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTabBar>

using namespace fatline;
using namespace fatline::gui;
using fatline::test::DeviceSamples;

namespace {

constexpr int patience = 60'000;
const std::string twoArchs = "--offload-arch=gfx90a:xnack-,gfx1030 -c ";

enum Tab { Images, Kernels, Size, Gpus, Changes };

class Shown : public ImagesView {
public:
    explicit Shown(bool testsModels = true) {
        for (const QTableView* view : testsModels ? findChildren<QTableView*>() : QList<QTableView*>())
            new QAbstractItemModelTester(view->model(), this);
        resize(700, 350);
        show();
    }

    template <typename Widget>
    Widget& part(const char* name) const {
        return *findChild<Widget*>(name);
    }

    QString text(const char* label) const { return part<QLabel>(label).text(); }
    QAbstractItemModel& model(const char* table) const { return *part<QTableView>(table).model(); }
    void open(Tab tab) const { part<QTabBar>("imagesTabs").setCurrentIndex(tab); }

    QStringList column(const char* table, int at) const {
        QStringList texts;
        for (int row = 0; row < model(table).rowCount(); ++row)
            texts << model(table).index(row, at).data().toString();
        return texts;
    }

    void click(const char* table, int row, int at) const {
        auto& view = part<QTableView>(table);
        view.scrollTo(model(table).index(row, at));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(model(table).index(row, at)).center());
    }

    void clickHeading(const char* table, int at) const {
        QHeaderView* header = part<QTableView>(table).horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(at) + 20, 8});
    }
};

} // namespace

class ImagesViewTest : public QObject {
    Q_OBJECT

    DeviceSamples m_samples;
    QString m_file;

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22");
        m_file = QString::fromStdString(m_samples.hip("<b>k&k.o", twoArchs + "-g -DNOT_ON_RDNA -DLIVE=150"));
    }

    void listsImagesAndTheirKernels() {
        Shown view;
        view.showFile(m_file);
        view.selectArch("gfx90a:xnack-");
        QTRY_COMPARE_WITH_TIMEOUT(view.column("imageList", 3), (QStringList{"3", "4"}), patience);
        QCOMPARE(view.column("imageList", 1), (QStringList{"gfx1030", "gfx90a:xnack-"}));
        QVERIFY(view.column("imageKernels", 0).contains("wide(double*)"));
        QVERIFY(view.text("imagesTitle").startsWith("<b>k&k.o"));
        QVERIFY(view.minimumSizeHint().width() <= 600 && view.minimumSizeHint().height() <= 250);

        view.click("imageList", 0, 1);
        QCOMPARE(view.column("imageKernels", 4), (QStringList{"0 B", "4000 B", "0 B"}));
        view.clickHeading("imageList", 1);
        QCOMPARE(view.column("imageList", 1), (QStringList{"gfx90a:xnack-", "gfx1030"}));
        QCOMPARE(view.part<QTableView>("imageList").currentIndex().row(), 1);

        view.clear();
        QCOMPARE(view.model("imageList").rowCount() + view.model("imageKernels").rowCount(), 0);
        QVERIFY(!view.part<QPushButton>("extract").isEnabled());
    }

    void showsHolesSpillsAndCode() {
        Shown view;
        view.showFile(m_file);
        view.open(Kernels);
        QTRY_COMPARE_WITH_TIMEOUT(view.model("kernelTable").rowCount(), 4, patience);
        QCOMPARE(view.column("kernelTable", 2).back(), "missing");
        QVERIFY(view.column("kernelTable", 1).front().endsWith("spills"));

        view.part<QCheckBox>("onlyHoles").click();
        QTRY_COMPARE(view.column("kernelTable", 0), QStringList{"wide(double*)"});
        view.part<QCheckBox>("onlyHoles").click();
        view.part<QComboBox>("kernelMetric").setCurrentText("Shared memory");
        view.clickHeading("kernelTable", 1);
        QTRY_COMPARE(view.column("kernelTable", 0).front(), "mirror(float*)");

        QTest::keyClicks(&view.part<QLineEdit>("kernelFilter"), "MIRR");
        view.part<QComboBox>("kernelMetric").setCurrentText("Occupancy");
        QTRY_COMPARE(view.column("kernelTable", 1), QStringList{"100%"});
        view.part<QComboBox>("blockSize").setCurrentText("Blocks of 64");
        QTRY_COMPARE(view.column("kernelTable", 1), QStringList{"50%"});

        view.click("kernelTable", 0, 1);
        const auto& code = view.part<QPlainTextEdit>("kernelCode");
        QTRY_VERIFY_WITH_TIMEOUT(code.toPlainText().contains("s_barrier"), patience);
        QVERIFY(code.toPlainText().contains("tile[THREAD] = values[THREAD];"));
        QVERIFY(view.text("kernelFacts").contains("limited by shared memory"));
    }

    void drawsSizes() {
        Shown view;
        view.showFile(m_file);
        view.open(Size);
        QTRY_COMPARE_WITH_TIMEOUT(view.column("sizeList", 0).value(0), "crowded", patience);
        auto& map = view.part<QWidget>("sizeMap");
        QTRY_VERIFY_WITH_TIMEOUT(map.accessibleDescription().contains("gfx1030"), patience);
        VERIFY_CONTAINS(view.text("sizeSummary").toStdString(), "Debug information: ");
        for (int x = 10; x < map.width() && view.text("kernelTitle").isEmpty(); x += 10) {
            for (int y = 30; y < map.height() && view.text("kernelTitle").isEmpty(); y += 10) {
                QTest::mouseClick(&map, Qt::LeftButton, {}, {x, y});
                QTest::mouseClick(&map, Qt::LeftButton, {}, {x, y});
                for (int level = 0; level < 2; ++level)
                    QTest::mouseClick(&map, Qt::LeftButton, {}, {10, 8});
            }
        }
        QVERIFY(view.text("kernelTitle").startsWith("gfx"));
    }

    void showsAPackageAndItsMembers() {
        m_samples.hip("old.o", "--offload-arch=gfx908 -DONLY_TEMPLATE -c");
        m_samples.hip("two.o", twoArchs);
        m_samples.tool("tar czf both.tar.gz old.o two.o");
        Shown view;
        view.showFile(QString::fromStdString(m_samples.path("both.tar.gz")));
        QTRY_COMPARE_WITH_TIMEOUT(view.column("libraryList", 0), (QStringList{"two.o", "old.o"}), patience);
        QTest::keyClicks(&view.part<QLineEdit>("libraryGpus"), "MI250\r");
        QTRY_COMPARE_WITH_TIMEOUT(view.column("libraryList", 3), (QStringList{"yes", "NO"}), patience);
        QVERIFY(view.text("libraryVerdict").endsWith("no code for it: old.o"));
        view.click("libraryList", 1, 0);
        QTRY_COMPARE_WITH_TIMEOUT(view.column("imageList", 1), QStringList{"gfx908"}, patience);
        view.showFile(m_file);
        QVERIFY(!view.part<QTableView>("libraryList").isVisible());
    }

    void savesABaselineAndAPrunedCopy() {
        const auto path = [&](const char* name) { return QString::fromStdString(m_samples.path(name)); };
        Shown view;
        view.showFile(m_file);
        view.part<QLineEdit>("kernelBudget").setText("spills=0");
        QTRY_COMPARE_WITH_TIMEOUT(view.column("kernelTable", 0), QStringList{"crowded"}, patience);
        view.saveBaseline(path("kernels.json"));
        QTRY_VERIFY_WITH_TIMEOUT(view.text("imagesNotice").startsWith("The baseline"), patience);
        view.part<QComboBox>("runsOnGpu").setCurrentText("gfx1030");
        // The button comes with the verdict.
        QTRY_VERIFY_WITH_TIMEOUT(!view.part<QPushButton>("prune").isHidden(), patience);
        view.findChild<RunsOnPage*>()->savePrunedCopy(path("pruned.o"));
        QTRY_VERIFY_WITH_TIMEOUT(view.text("runsOnNotes").startsWith("Wrote"), patience);

        view.showFile(path("pruned.o"));
        QTRY_COMPARE_WITH_TIMEOUT(view.column("imageList", 3), QStringList{"3"}, patience);
        view.compareWith(path("kernels.json"));
        QTRY_COMPARE_WITH_TIMEOUT(view.column("changeList", 0), QStringList{"Arch lost"}, patience);
        view.part<QPushButton>("copyChanges").click();
        QVERIFY(QGuiApplication::clipboard()->text().contains("| Arch lost | gfx90a:xnack- |"));
    }

    void tilesHaveTheAreaOfTheirWeights() {
        const std::vector<double> weights{600, 200, 100, 50, 30, 15, 4, 1};
        const QRectF area(10, 20, 250, 40);
        const std::vector<QRectF> tiles = squarify(weights, area);
        for (size_t index = 0; index < tiles.size(); ++index) {
            QVERIFY(std::abs(tiles[index].width() * tiles[index].height() - weights[index] * 10) < 1e-6);
            const QRectF inner = tiles[index].adjusted(0.01, 0.01, -0.01, -0.01);
            QVERIFY(area.contains(inner));
            QCOMPARE(std::ranges::count_if(tiles, [&](const QRectF& other) { return other.intersects(inner); }), 1);
        }
    }

    void saysWhatRunsOnAGpu() {
        Shown view;
        view.showFile(m_file);
        view.open(Gpus);
        auto& gpu = view.part<QComboBox>("runsOnGpu");
        gpu.setCurrentText("MI250");
        QTRY_VERIFY_WITH_TIMEOUT(view.text("runsOnSummary").startsWith("Runs on gfx90a"), patience);
        gpu.setCurrentText("gfx90a:xnack+");
        QTRY_VERIFY(view.text("runsOnSummary").startsWith("Nothing loads"));
        QVERIFY(view.column("runsOnList", 3).front().contains("HSA_XNACK=0"));
        gpu.setCurrentText("sm80");
        QVERIFY(view.text("runsOnSummary").contains("sm_80"));
    }

    void comparesWithTheBuildBeforeOrAnyFile() {
        Shown view;
        const QString output = QString::fromStdString(m_samples.hip("output.o", twoArchs));
        view.showBuildOutput(output);
        QTRY_VERIFY_WITH_TIMEOUT(view.part<QTableView>("changeList").accessibleDescription().contains("next build"),
                                 patience);

        m_samples.hip("output.o", twoArchs + "-DLIVE=40");
        // Showing the same build again keeps its comparison.
        for (int shown = 0; shown < 2; ++shown) {
            view.showBuildOutput(output);
            QTRY_COMPARE_WITH_TIMEOUT(view.column("changeList", 2), (QStringList{"crowded", "crowded"}), patience);
            QVERIFY(view.column("changeList", 3).front().contains("Instructions"));
            QCOMPARE(view.part<QTabBar>("imagesTabs").tabText(Changes), "Changes (2)");
        }

        view.compareWith(m_file);
        QTRY_COMPARE_WITH_TIMEOUT(view.column("changeList", 0).value(0), "Kernel lost", patience);
        view.click("changeList", 1, 0);
        QVERIFY(view.text("kernelTitle").endsWith("crowded"));
        view.compareWith(m_file + ".missing");
        QTRY_VERIFY(view.part<QTableView>("changeList").accessibleDescription().contains("cannot be read"));
    }

    void extractsImages() {
        Shown view;
        view.showFile(m_file);
        QTRY_COMPARE_WITH_TIMEOUT(view.model("imageList").rowCount(), 2, patience);
        for (const auto& [which, count] :
             {std::pair(ImagesView::Images::Selected, 1U), std::pair(ImagesView::Images::All, 2U)}) {
            view.extract(which, QString::fromStdString(m_samples.path("extracted")));
            QTRY_VERIFY_WITH_TIMEOUT(view.text("imagesNotice").startsWith("Images written"), patience);
            QCOMPARE(listFolder(m_samples.path("extracted")).size(), count);
        }
    }

    void tellsNoneFromUnsupportedAndScans() {
        Shown view;
        view.showFile(QString::fromStdString(m_samples.write("notes.txt", "no code")));
        QTRY_VERIFY_WITH_TIMEOUT(view.text("imagesNotice").contains("not a kind of file"), patience);

        m_samples.tool("llvm-objcopy-22 --rename-section .hip_fatbin=.elsewhere <b>k&k.o renamed.o");
        view.showFile(QString::fromStdString(m_samples.path("renamed.o")));
        QTRY_VERIFY(view.part<QTableView>("imageList").accessibleDescription().contains("no device images"));
        QCOMPARE(view.text("imagesNotice"), "");
        view.part<QCheckBox>("scan").click();
        QTRY_COMPARE(view.model("imageList").rowCount(), 2);
    }

    void handlesAHundredThousandKernels() {
        std::string ptx = ".version 8.0\n.target sm_80\n";
        for (int number = 0; number < 100'000; ++number)
            ptx += ".entry k" + std::to_string(number) + "(){ret;}\n";
        Shown view(/*testsModels=*/false);
        view.showFile(QString::fromStdString(m_samples.write("many.ptx", ptx)));
        view.open(Kernels);
        QTRY_COMPARE_WITH_TIMEOUT(view.model("kernelTable").rowCount(), 100'000, patience);
        view.part<QLineEdit>("kernelFilter").setText("k99999");
        QTRY_COMPARE_WITH_TIMEOUT(view.model("kernelTable").rowCount(), 1, patience);
    }
};

FATLINE_TEST(ImagesViewTest);
#include "images_view_test.moc"
