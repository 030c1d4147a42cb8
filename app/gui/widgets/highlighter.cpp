#include "app/gui/widgets/highlighter.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"
#include "core/options/file_role.h"

#include <QDeadlineTimer>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTimer>

#ifndef FATLINE_PLAIN_CODE
#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#endif

namespace fatline::gui {

Language languageOfFile(const QString& path) {
    static const QHash<QString, Language> others{{"toml", Language::Toml},
                                                 {"cmake", Language::CMake},
                                                 {"ptx", Language::Ptx},
                                                 {"s", Language::AmdgpuAssembly},
                                                 {"ll", Language::LlvmIr}};
    if (nameOf(path) == "CMakeLists.txt")
        return Language::CMake;
    const QString suffix = nameOf(path).contains('.') ? path.section('.', -1).toLower() : QString();
    const FileRole role = roleOf(path.toStdString());
    return isSource(role) || role == FileRole::Header ? Language::GpuCpp : others.value(suffix, Language::Plain);
}

#ifdef FATLINE_PLAIN_CODE

class Highlighter::Engine {
public:
    explicit Engine(QPlainTextEdit& /*view*/) {}
    void restartAt(int /*line*/) {}

    Language language = Language::Plain;
};

#else

namespace {

namespace syntax = KSyntaxHighlighting;

constexpr int longestColouredLine = 2000;

syntax::Repository& repository() {
    static auto* const definitions = new syntax::Repository;
    return *definitions;
}

} // namespace

class Highlighter::Engine : public syntax::AbstractHighlighter {
public:
    explicit Engine(QPlainTextEdit& view) : m_view(view) {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout([this] { advance(); });
        QObject::connect(view.document(), &QTextDocument::contentsChange, &m_timer,
                         [this](int position) { restartAt(m_view.document()->findBlock(position).blockNumber()); });
        QObject::connect(&view, &QPlainTextEdit::updateRequest, &m_timer, [this] { schedule(); });
    }

    Language language = Language::Plain;

    void restartAt(int line) {
        m_states.resize(std::min<size_t>(m_states.size(), std::max(line, 0)));
        schedule();
    }

protected:
    void applyFormat(int offset, int length, const syntax::Format& format) override {
        if (length == 0 || !format.hasTextColor(theme()))
            return;
        QTextCharFormat colours;
        colours.setForeground(colourOf(format));
        m_ranges.append({offset, length, colours});
    }

private:
    QColor colourOf(const syntax::Format& format) const {
        // The dark scheme's own comments are too faint to read.
        if (format.textStyle() == syntax::Theme::Comment)
            return gui::theme().muted;
        // The schemes' keywords are red, which here means an error.
        const QColor colour = format.textColor(theme());
        const bool isRed = colour.hsvSaturation() > 80 && (colour.hsvHue() > 340 || colour.hsvHue() < 10);
        return isRed ? QColor::fromHsv(275, colour.hsvSaturation() * 4 / 5, colour.value()) : colour;
    }

    void schedule() {
        if (!m_timer.isActive() && (language != Language::Plain || definition().isValid()))
            m_timer.start(0);
    }

    void advance() {
        if (m_states.empty()) {
            constexpr std::array names{"", "GPU C++", "TOML", "CMake", "NVIDIA PTX", "AMDGPU Assembly", "LLVM"};
            setDefinition(repository().definitionForName(names.at(static_cast<size_t>(language))));
            setTheme(repository().theme(gui::theme().isDark ? "GitHub Dark" : "GitHub Light"));
        }
        const int last = m_view.cursorForPosition({0, m_view.viewport()->height()}).blockNumber() + 1;
        const QDeadlineTimer deadline(8);
        QTextBlock block = m_view.document()->findBlockByNumber(static_cast<int>(m_states.size()));
        for (; block.isValid() && std::ssize(m_states) <= last; block = block.next()) {
            m_ranges.clear();
            const syntax::State before = m_states.empty() ? syntax::State() : m_states.back();
            m_states.push_back(block.length() > longestColouredLine ? before : highlightLine(block.text(), before));
            if (block.layout()->formats() != m_ranges) {
                block.layout()->setFormats(m_ranges);
                m_view.document()->markContentsDirty(block.position(), block.length());
            }
            if (deadline.hasExpired())
                return m_timer.start(0);
        }
    }

    QPlainTextEdit& m_view;
    QTimer m_timer;
    std::vector<syntax::State> m_states; ///< after each line that is up to date
    QList<QTextLayout::FormatRange> m_ranges;
};

#endif

Highlighter::Highlighter(QPlainTextEdit& view) : m_engine(std::make_unique<Engine>(view)) {}

Highlighter::~Highlighter() = default;

void Highlighter::setLanguage(Language language) {
    m_engine->language = language;
    restart();
}

void Highlighter::restart() {
    m_engine->restartAt(0);
}

} // namespace fatline::gui
