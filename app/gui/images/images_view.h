#pragma once

#include "app/gui/models/background.h"
#include "core/session/computer.h"

#include <QWidget>

#include <memory>

class QCheckBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace fatline::gui {

class ChangesPage;
class CodePane;
class ImageListPage;
class KernelsPage;
class LibraryList;
class Page;
struct ShownFile;

/// All that `fatline inspect` and `fatline diff` say about one binary, below a list if there are several. Nothing is
/// read on the UI thread.
class ImagesView : public QWidget {
    Q_OBJECT

public:
    explicit ImagesView(QWidget* parent = nullptr);
    ~ImagesView() override;

    /// Where the files are. It clears the view.
    void setComputer(const session::Computer& computer);
    /// Also takes a folder or a package.
    void showFile(const QString& path);
    void showFiles(const QStringList& paths);

    /// Also compares it with what the build before left at that path.
    void showBuildOutput(const QString& path);

    void selectArch(const QString& arch);
    void selectKernel(const QString& name);
    void setOffersSource(bool offers);
    void clear();
    bool isEmpty() const;

    void compareWith(const QString& path);

    enum class Images { Selected, All };
    void extract(Images which, const QString& folder);
    void saveBaseline(const QString& path);

signals:
    void sourceWanted(const std::string& symbol, const std::string& arch);

private:
    void addPage(Page* page, const QString& title);
    QPushButton* makeExtractButton();
    void load();
    void present(ShownFile shown);
    void presentNothing(const QString& why);

    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_title;
    QLabel* m_notice;
    QCheckBox* m_scan;
    QPushButton* m_extract;
    ImageListPage* m_images;
    KernelsPage* m_kernels;
    ChangesPage* m_changes;
    CodePane* m_code;
    LibraryList* m_libraries;

    session::Computer m_computer;
    QString m_path;
    bool m_isBuildOutput = false;
    std::unique_ptr<ShownFile> m_shown;
    Background m_loading;
    Background m_extracting;
};

} // namespace fatline::gui
