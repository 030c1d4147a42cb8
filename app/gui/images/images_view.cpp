#include "app/gui/images/images_view.h"

#include "app/gui/images/changes_page.h"
#include "app/gui/images/code_pane.h"
#include "app/gui/images/image_list_page.h"
#include "app/gui/images/kernels_page.h"
#include "app/gui/images/runs_on_page.h"
#include "app/gui/images/size_page.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"

#include "app/gui/images/library_list.h"
#include "app/gui/widgets/path_dialog.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace fatline::gui {
namespace {

ShownFile shownFrom(const session::Binary& binary, const session::Computer& computer) {
    ShownFile shown{{binary.name, adoptLarge(binary.file), adoptLarge(binary.kernels), adoptLarge(binary.sizes)},
                    computer};
    if (!shown.kernels)
        return shown;
    std::vector<std::vector<const KernelCopy*>> byImage(shown.file->images.size());
    for (const KernelRow& row : shown.kernels->rows)
        for (const KernelCopy& copy : row.copies)
            byImage[copy.image].push_back(&copy);
    shown.kernelsByImage = shareLarge(std::move(byImage));
    return shown;
}

QString emptyTextOf(const ShownFile& shown) {
    if (!shown.file->images.empty())
        return shown.kernels ? ImagesView::tr("No kernels were found in the images.")
                             : ImagesView::tr("Reading kernels…");
    return shown.file->diagnostics.empty()
               ? ImagesView::tr("This file has no device images in the usual sections. Scan searches the others.")
               : ImagesView::tr("No device image could be read from this file.");
}

} // namespace

ImagesView::ImagesView(QWidget* parent)
    : QWidget(parent), m_tabs(named(new QTabBar, "imagesTabs", tr("Views of the file"))), m_pages(new QStackedWidget),
      m_title(makeLabel({}, Tone::Muted)), m_notice(makeParagraph()),
      m_scan(named(new QCheckBox(tr("Scan")), "scan", tr("Also search the file's other sections for images"))),
      m_extract(makeExtractButton()), m_images(new ImageListPage), m_kernels(new KernelsPage),
      m_changes(new ChangesPage), m_code(new CodePane), m_libraries(new LibraryList),
      m_shown(std::make_unique<ShownFile>()) {
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_title->setObjectName("imagesTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notice->setObjectName("imagesNotice");
    m_notice->setMargin(6);
    m_scan->setToolTip(plainToolTip(m_scan->accessibleName()));
    addPage(m_images, tr("Images"));
    addPage(m_kernels, tr("Kernels"));
    addPage(new SizePage, tr("Size"));
    addPage(new RunsOnPage, tr("Runs on"));
    addPage(m_changes, tr("Changes"));

    QBoxLayout* bar = makeRow({m_tabs, m_title, m_scan, m_extract});
    bar->setStretchFactor(m_title, 1);
    bar->setContentsMargins(0, 2, 6, 2);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_pages);
    splitter->addWidget(m_code);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1100, 900});
    auto* file = new QWidget;
    QBoxLayout* column = makeColumn(file);
    column->addLayout(bar);
    column->addWidget(m_notice);
    column->addWidget(splitter, 1);
    auto* stack = new QSplitter(Qt::Vertical);
    stack->addWidget(m_libraries);
    stack->addWidget(file);
    stack->setChildrenCollapsible(false);
    stack->setSizes({1000, 1100});
    makeColumn(this)->addWidget(stack);

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, m_code, &CodePane::dismiss);
    connect(m_code, &CodePane::sourceWanted, this, &ImagesView::sourceWanted);
    connect(m_libraries, &LibraryList::fileChosen, this, [this](const QString& path) {
        if (std::exchange(m_path, path) != path)
            load();
    });
    connect(m_scan, &QCheckBox::clicked, this, &ImagesView::load);
    connect(m_changes, &ChangesPage::countChanged, this, [this](size_t changes) {
        m_tabs->setTabText(m_pages->indexOf(m_changes), changes == 0 ? tr("Changes") : tr("Changes (%1)").arg(changes));
    });
    connect(m_changes, &ChangesPage::fileWanted, this, [this] {
        if (const QString path =
                choosePath(this, m_computer, Wanted::File, tr("Compare with an older binary"), folderOf(m_path));
            !path.isEmpty())
            compareWith(path);
    });
    clear();
}

ImagesView::~ImagesView() = default;

void ImagesView::addPage(Page* page, const QString& title) {
    m_tabs->addTab(title);
    m_pages->addWidget(page);
    connect(page, &Page::kernelChosen, this, [this](const KernelCopy& copy) { m_code->showKernel(*m_shown, copy); });
}

QPushButton* ImagesView::makeExtractButton() {
    auto* button = named(new QPushButton(tr("Extract")), "extract", tr("Write images into a folder"));
    auto* menu = new QMenu(button);
    for (const auto& [which, text] :
         {std::pair(Images::Selected, tr("The Selected Image…")), std::pair(Images::All, tr("All Images…"))})
        menu->addAction(text, this, [this, chosen = which] {
            if (const QString folder = choosePath(this, m_computer, Wanted::Folder, tr("Extract into a folder"));
                !folder.isEmpty())
                extract(chosen, folder);
        });
    menu->addAction(tr("A Baseline to Commit…"), this, [this] {
        if (const QString path = choosePath(this, m_computer, Wanted::NewFile, {}, "kernels.json"); !path.isEmpty())
            saveBaseline(path);
    });
    button->setMenu(menu);
    return button;
}

void ImagesView::setComputer(const session::Computer& computer) {
    m_computer = computer;
    clear();
}

void ImagesView::showFile(const QString& path) {
    m_path = path;
    m_isBuildOutput = false;
    m_libraries->showPaths(m_computer, {});
    load();
}

void ImagesView::showFiles(const QStringList& paths) {
    clear();
    m_isBuildOutput = false;
    presentNothing(tr("Choose a binary above."));
    m_libraries->showPaths(m_computer, paths);
}

void ImagesView::showBuildOutput(const QString& path) {
    m_path = path;
    m_isBuildOutput = true;
    m_libraries->showPaths(m_computer, {});
    load();
}

void ImagesView::selectArch(const QString& arch) {
    m_tabs->setCurrentIndex(m_pages->indexOf(m_images));
    m_images->selectArch(arch);
}

void ImagesView::selectKernel(const QString& name) {
    m_tabs->setCurrentIndex(m_pages->indexOf(m_kernels));
    m_kernels->setFilter(name);
}

void ImagesView::setOffersSource(bool offers) {
    m_code->setOffersSource(offers);
}

void ImagesView::clear() {
    m_loading.drop();
    m_path.clear();
    m_libraries->showPaths(m_computer, {});
    presentNothing(tr("Build a target, or open any binary, to see its device images."));
}

bool ImagesView::isEmpty() const {
    return m_path.isEmpty() && m_libraries->isHidden();
}

void ImagesView::compareWith(const QString& path) {
    m_tabs->setCurrentIndex(m_pages->indexOf(m_changes));
    m_changes->compareWithFile(path, m_scan->isChecked());
}

void ImagesView::load() {
    presentNothing(tr("Reading…"));
    m_loading.run(
        [this, computer = m_computer, path = m_path, scan = m_scan->isChecked()](const Background::Link& link) {
            const auto onListed = [&](const session::Binary& listed) {
                link.post([this, shown = shownFrom(listed, computer)] { present(shown); });
            };
            const Result<session::Binary> binary =
                computer.ask<&session::readBinary>(path.toStdString(), scan, onListed, link.stop());
            if (!binary)
                return link.post([this, why = toQt(binary.error().message)] { presentNothing(why); });
            if (!binary->kernels)
                return link.post([this, path] { showFiles({path}); });
            link.post([this, complete = shownFrom(*binary, computer)] {
                present(complete);
                if (m_isBuildOutput && !hasErrors(complete.file->diagnostics))
                    m_changes->compareWithBuildBefore();
            });
        });
}

void ImagesView::presentNothing(const QString& why) {
    ShownFile nothing;
    nothing.emptyText = why;
    present(nothing);
}

void ImagesView::present(ShownFile shown) {
    Diagnostics problems;
    QStringList title{nameOf(m_path)};
    if (shown.file) {
        shown.emptyText = emptyTextOf(shown);
        problems = shown.file->diagnostics;
        title << tr("Images: %1").arg(shown.file->images.size());
    }
    if (shown.kernels) {
        llvm::append_range(problems, shown.kernels->diagnostics);
        title << tr("Kernels: %1").arg(shown.kernels->rows.size());
    }
    m_title->setText(dotted(title));
    m_title->setToolTip(m_path.isEmpty() ? QString() : plainToolTip(m_path));
    setTone(m_notice, Tone::Error);
    showText(m_notice, KernelText::problems(problems));
    m_scan->setEnabled(!m_path.isEmpty());
    m_extract->setEnabled(shown.file && !shown.file->images.empty());
    m_code->dismiss();
    *m_shown = std::move(shown);
    for (Page* page : m_pages->findChildren<Page*>(Qt::FindDirectChildrenOnly))
        page->showFile(*m_shown);
}

void ImagesView::extract(Images which, const QString& folder) {
    const std::optional<size_t> selected = m_images->selectedImage();
    if (!selected)
        return;
    setTone(m_notice, Tone::Muted);
    showText(m_notice, tr("Extracting…"));
    m_extracting.start(
        [shown = *m_shown, image = which == Images::All ? std::nullopt : selected,
         folder](const std::stop_token& stop) {
            return shown.ask<&session::extractFrom>(image, folder.toStdString(), stop);
        },
        [this, folder](const Extraction& extraction) {
            const bool failed = !extraction.diagnostics.empty();
            setTone(m_notice, failed ? Tone::Error : Tone::Muted);
            showText(m_notice,
                     failed ? KernelText::problems(extraction.diagnostics)
                            : tr("Images written into %1: %2").arg(folder, QString::number(extraction.paths.size())));
        });
}

void ImagesView::saveBaseline(const QString& path) {
    m_extracting.start(
        [shown = *m_shown, path](const std::stop_token& stop) {
            return shown.ask<&session::saveBaseline>(path.toStdString(), stop);
        },
        [this, path](const Status& saved) {
            setTone(m_notice, saved ? Tone::Muted : Tone::Error);
            showText(m_notice, saved ? tr("The baseline is in %1.").arg(path) : KernelText::problems({saved.error()}));
        });
}

} // namespace fatline::gui
