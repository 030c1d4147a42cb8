#include "app/gui/models/background.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/theme.h"
#include "tests/harness/test.h"

#include <QSemaphore>
#include <QTextBlock>

using namespace fatline::gui;

Q_DECLARE_METATYPE(Language)

namespace {

/// The colour of exactly that word in the first line.
QColor colourOf(const CodeView& view, const QString& word) {
    const QTextBlock line = view.document()->firstBlock();
    for (const QTextLayout::FormatRange& range : line.layout()->formats())
        if (line.text().mid(range.start, range.length) == word)
            return range.format.foreground().color();
    return {};
}

} // namespace

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void highlights_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("word");
        QTest::newRow("hip") << languageOfFile("a.hip") << "__global__ void k();" << "__global__";
        QTest::newRow("cuda") << languageOfFile("a.cu") << "x = cudaMalloc(&p, n);" << "cudaMalloc";
        QTest::newRow("openmp") << languageOfFile("a.c") << "#pragma omp target teams" << "teams";
        QTest::newRow("c++") << languageOfFile("a.cpp") << "return x;" << "return";
        QTest::newRow("toml") << languageOfFile("fatline.toml") << "rdc = true" << "true";
        QTest::newRow("ptx") << Language::Ptx << "ld.param.u64 %rd1, [p];" << "%rd1";
        QTest::newRow("amdgpu") << Language::AmdgpuAssembly << "s_load_dword s[0:1], 0x4" << "s_load_dword";
        QTest::newRow("llvm") << Language::LlvmIr << "define void @k() {" << "define";
    }

    void highlights() {
        QFETCH(Language, language);
        QFETCH(QString, text);
        QFETCH(QString, word);
        CodeView view;
        view.showText(text, language);
        QTRY_VERIFY(colourOf(view, word).isValid());
    }

    void highlightingFollowsTheTheme() {
        CodeView view;
        view.showText("return x;", Language::GpuCpp);
        view.show();
        QTRY_VERIFY(colourOf(view, "return").isValid());
        const QColor onLight = colourOf(view, "return");
        applyTheme(ThemeChoice::Dark);
        QTRY_VERIFY(colourOf(view, "return") != onLight);
        applyTheme(ThemeChoice::Light);
    }

    void longTextArrivesWhole() {
        const QString text = QString("v_add_f32 v0, v1, v2\n").repeated(10'000);
        CodeView view;
        view.showText(text);
        QTRY_COMPARE(view.toPlainText(), text);
    }

    void newerWorkStopsAndSilencesOlder() {
        Background background;
        QList<int> answers;
        const auto record = [&](int answer) { answers << answer; };
        const auto untilStopped = [](std::stop_token stop) {
            QSemaphore stopped;
            const std::stop_callback wake(stop, [&] { stopped.release(); });
            stopped.acquire();
            return 1;
        };
        background.start(untilStopped, record);
        background.start([](std::stop_token) { return 2; }, record);
        QTRY_VERIFY(!background.isBusy());
        Background::waitForAll();
        QCOMPARE(answers, QList{2});
    }
};

FATLINE_TEST(WidgetsTest);
#include "widgets_test.moc"
