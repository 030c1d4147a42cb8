#include "app/gui/images/image_list_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QSplitter>

#include <numeric>

namespace fatline::gui {
namespace {

enum Column { Number, Arch, Kind, Kernels, Size, Stored, Container, Place };

constexpr std::array listedMetrics{Metric::Registers, Metric::Spills,    Metric::Scratch,
                                   Metric::Shared,    Metric::Occupancy, Metric::CodeSize};

Cell kernelCount(const ShownFile& shown, size_t image) {
    if (!shown.kernels || !shown.kernels->wasRead[image])
        return {QString(shown.kernels ? u'–' : u'…'), Cell::Mark::Muted};
    return {QString::number((*shown.kernelsByImage)[image].size())};
}

Cell imageCell(const ShownFile& shown, const DeviceImage& image, int column) {
    switch (column) {
    case Number: return {QString::number(image.index), Cell::Mark::Muted};
    case Arch:
        return {.text = toQt(image.arch),
                .toolTip = dotted({toQt(image.triple), toQt(name(image.producer)),
                                   shown.kernels ? toQt(join(shown.kernels->compilers[image.index])) : QString()})};
    case Kind:
        return {image.linkInput ? ImageListPage::tr("%1, link input").arg(toQt(name(image.kind)))
                                : toQt(name(image.kind))};
    case Kernels: return kernelCount(shown, image.index);
    case Size: return {KernelText::bytes(image.size)};
    case Stored: return {.text = KernelText::bytes(image.storedSize), .toolTip = toQt(name(image.compression))};
    case Container: return {toQt(name(image.containerType)) + ' ' + QString::number(image.container)};
    default: return {dotted({toQt(image.place.member), toQt(image.place.section), toQt(image.sourceName)})};
    }
}

bool comesBefore(const ShownFile& shown, int column, const DeviceImage& left, const DeviceImage& right) {
    if (column == Arch && left.arch != right.arch)
        return archComesBefore(left.arch, right.arch);
    const auto key = [&](const DeviceImage& image) {
        const uint64_t kernels = shown.kernels ? (*shown.kernelsByImage)[image.index].size() : 0;
        const uint64_t number = column == Kind      ? static_cast<uint64_t>(image.kind)
                                : column == Kernels ? kernels
                                : column == Size    ? image.size
                                : column == Stored  ? image.storedSize
                                                    : 0;
        return std::pair(number, image.index);
    };
    return key(left) < key(right);
}

} // namespace

ImageListPage::ImageListPage()
    : m_images(new Table("imageList", tr("Device images"), -1)),
      m_kernels(new Table("imageKernels", tr("Kernels of the selected image"), 0)) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_images);
    splitter->addWidget(m_kernels);
    splitter->setChildrenCollapsible(false);
    makeColumn(this)->addWidget(splitter);

    m_images->offerSorting([this] { refresh(); });
    connect(m_images->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!index.isValid())
                    return;
                m_selected = m_order[index.row()];
                m_wantedArch = shown().file->images[*m_selected].arch;
                showKernels();
            });
    connect(m_kernels, &Table::cellChosen, this,
            [this](int row) { emit kernelChosen(*(*shown().kernelsByImage)[*m_selected][row]); });
}

void ImageListPage::selectArch(const QString& arch) {
    m_wantedArch = arch.toStdString();
    m_selected.reset();
    refresh();
}

std::optional<size_t> ImageListPage::selectedImage() const {
    return m_selected;
}

void ImageListPage::refresh() {
    const std::span<const DeviceImage> images = shown().file ? shown().file->images : std::span<const DeviceImage>();
    m_order.resize(images.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    const int column = m_images->sortColumn();
    if (column != Number)
        std::ranges::sort(m_order, [&](uint32_t left, uint32_t right) {
            return comesBefore(shown(), column, images[left], images[right]);
        });
    if (m_images->sortsDescending())
        std::ranges::reverse(m_order);

    m_images->setContent({{{"#", true},
                           {tr("Arch")},
                           {tr("Kind")},
                           {tr("Kernels"), true},
                           {tr("Size"), true},
                           {tr("Stored"), true},
                           {tr("Container")},
                           {tr("Place")}},
                          images.size(),
                          [shown = shown(), order = m_order](size_t row, int at) {
                              return imageCell(shown, shown.file->images[order[row]], at);
                          }},
                         shown().emptyText);
    m_kernels->setVisible(!images.empty());
    if (images.empty()) {
        m_selected.reset();
        showKernels();
        return;
    }
    // The selection outlasts sorting, and its arch outlasts a rebuild.
    const auto wanted = std::ranges::find_if(m_order, [&](uint32_t image) {
        return m_selected && *m_selected < images.size() ? image == m_selected : images[image].arch == m_wantedArch;
    });
    m_images->setCurrentIndex(
        m_images->model()->index(wanted == m_order.end() ? 0 : int(wanted - m_order.begin()), Arch));
}

void ImageListPage::showKernels() {
    TableContent content{{{tr("Kernel")}}};
    for (const Metric metric : listedMetrics)
        content.columns.push_back({toQt(describe(metric)), true});
    if (!m_selected || !shown().kernels) {
        m_kernels->setContent(std::move(content), shown().emptyText);
        return;
    }
    content.rows = (*shown().kernelsByImage)[*m_selected].size();
    content.cell = [shown = shown(), image = *m_selected](size_t row, int column) -> Cell {
        const KernelCopy& copy = *(*shown.kernelsByImage)[image][row];
        if (column == 0)
            return {toQt(shown.kernels->rows[copy.row].name)};
        const Metric metric = listedMetrics.at(column - 1);
        const bool warns = metric == Metric::Spills && copy.kernel.spills() > 0U;
        return {KernelText::value(copy, metric), warns ? Cell::Mark::Warning : Cell::Mark::None,
                KernelText::facts(copy).join('\n')};
    };
    m_kernels->setContent(std::move(content), shown().kernels->wasRead[*m_selected]
                                                  ? tr("This image has no kernels.")
                                                  : tr("Fatline cannot read the kernels of this image."));
}

} // namespace fatline::gui
