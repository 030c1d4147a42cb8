#include "app/gui/panels/gpu_picker.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/gpu/catalogue.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace fatline::gui {
namespace {

constexpr int obstacleRole = Qt::UserRole;

/// So that "rtx4090" finds "GeForce RTX 4090".
QString squeezed(QString text) {
    return text.remove(' ').remove('-').toLower();
}

} // namespace

GpuPicker::GpuPicker(Toolchains& toolchains, std::optional<Model> model, std::string compiler, QWidget* parent)
    : QDialog(parent), m_toolchains(toolchains), m_model(model), m_compiler(std::move(compiler)),
      m_search(makeFilter(tr("Search: MI250, H100, gfx1100…"), "gpuSearch")),
      m_list(named(new QTreeWidget, "gpuList", tr("GPUs"))), m_reason(makeParagraph({}, Tone::Warning)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("gpuPicker");
    setWindowTitle(tr("Add a GPU"));
    setUpList(m_list);
    m_list->setFrameShape(QFrame::StyledPanel);
    m_list->setHeaderLabels({tr("Processor"), tr("Family"), tr("Products")});
    m_list->setColumnWidth(0, 20 * fontMetrics().averageCharWidth());
    m_list->setColumnWidth(1, 18 * fontMetrics().averageCharWidth());
    setEmptyText(m_list, tr("No GPU has that name."));
    m_reason->setObjectName("gpuObstacle");
    m_reason->setMinimumHeight(3 * fontMetrics().height());
    m_reason->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("addPicked");
    m_add->setProperty("primary", true);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_search, m_list, m_reason, buttons})
        column->addWidget(part);
    m_add->setDefault(true);
    resize(680, 480);

    connect(buttons, &QDialogButtonBox::accepted, this, &GpuPicker::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &GpuPicker::reject);
    connect(m_search, &QLineEdit::textChanged, this, &GpuPicker::fill);
    connect(&toolchains, &Toolchains::changed, this, &GpuPicker::fill);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &GpuPicker::showChoice);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &GpuPicker::accept);
    toolchains.need();
    fill();
}

void GpuPicker::addTo(QLineEdit* field, Toolchains& toolchains, std::optional<Model> model) {
    auto* picker = new GpuPicker(toolchains, model, {}, field->window());
    connect(picker, &GpuPicker::picked, field,
            [field](const std::string& arch) { field->setText((field->text() + " " + toQt(arch)).trimmed()); });
    picker->open();
}

QString GpuPicker::describeSpecial(const std::string& arch) {
    if (arch == "native")
        return tr("The GPUs of this computer");
    return arch == "host" ? tr("OpenMP on the CPU; needs no GPU") : QString();
}

void GpuPicker::fill() {
    m_list->clear();
    for (const Processor& processor : processors())
        addRow(processor.name, toQt(join(processor.products)), toQt(processor.family));
    for (const char* special : {"native", "host"})
        addRow(special, describeSpecial(special), {});
    if (const auto typed = parseTargetId(m_search->text().trimmed().toStdString());
        typed && m_list->topLevelItemCount() == 0)
        addRow(toString(*typed), tr("As typed"), m_search->text());

    // What can be built comes first.
    QList<QTreeWidgetItem*> blocked;
    for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row)
        if (m_list->topLevelItem(row)->data(0, obstacleRole).isValid())
            blocked.prepend(m_list->takeTopLevelItem(row));
    m_list->addTopLevelItems(blocked);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    showChoice();
}

void GpuPicker::addRow(const std::string& arch, const QString& products, const QString& family) {
    const QStringList cells{toQt(arch), family, products};
    for (const QString& word : m_search->text().split(' '))
        if (!squeezed(cells.join('|')).contains(squeezed(word)))
            return;
    auto* row = new QTreeWidgetItem(m_list, cells);
    const bool isListed =
        arch == "host" || llvm::any_of(processors(), [&](const Processor& each) { return each.name == arch; });
    const auto obstacle = arch == "native" && m_toolchains.hasNoGpu() ? tr("This computer has no GPU.")
                          : isListed                                  ? m_toolchains.obstacle(m_compiler, m_model, arch)
                                                                      : std::nullopt;
    if (obstacle)
        row->setData(0, obstacleRole, *obstacle);
    for (int column = 0; column < cells.size(); ++column) {
        row->setToolTip(column, plainToolTip(obstacle.value_or(products)));
        // Greyed but not disabled, so that the keyboard can reach the reason.
        if (obstacle)
            row->setForeground(column, palette().color(QPalette::Disabled, QPalette::Text));
    }
}

void GpuPicker::showChoice() {
    const QTreeWidgetItem* row = m_list->currentItem();
    m_reason->setText(row ? row->data(0, obstacleRole).toString() : QString());
    m_add->setEnabled(row && m_reason->text().isEmpty());
}

void GpuPicker::accept() {
    if (!m_add->isEnabled())
        return;
    emit picked(m_list->currentItem()->text(0).toStdString());
    QDialog::accept();
}

void GpuPicker::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0)
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step))
        m_list->setCurrentItem(next);
}

} // namespace fatline::gui
