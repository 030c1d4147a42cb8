#pragma once

#include <QString>

#include <memory>

class QPlainTextEdit;

namespace fatline::gui {

enum class Language { Plain, GpuCpp, Toml, CMake, Ptx, AmdgpuAssembly, LlvmIr };

/// C, C++, HIP, CUDA and OpenMP sources are all Language::GpuCpp.
Language languageOfFile(const QString& path);

/// The only user of KSyntaxHighlighting. It colours no further than the view has scrolled, a few milliseconds at a
/// time, where QSyntaxHighlighter would do the whole document at once.
class Highlighter {
public:
    /// For the document that the view has now.
    explicit Highlighter(QPlainTextEdit& view);
    ~Highlighter();

    void setLanguage(Language language);
    /// Call it when the theme has changed.
    void restart();

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace fatline::gui
