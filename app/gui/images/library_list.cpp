#include "app/gui/images/library_list.h"

#include "app/gui/images/shown_file.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "core/gpu/catalogue.h"
#include "core/session/inspect.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace fatline::gui {
namespace {

enum Column { Name, Size, DeviceSize, FirstGpu };

Cell libraryCell(const session::Survey::Library& library, int column) {
    if (column < FirstGpu)
        return {column == Name ? toQt(library.name)
                               : KernelText::bytes(column == Size ? library.size : library.deviceSize)};
    const Fit fit = library.fits.at(column - FirstGpu);
    if (fit > Fit::No)
        return {QString(u'–'), Cell::Mark::Muted, toQt(describe(fit))};
    return {toQt(describe(fit)), fit == Fit::No ? Cell::Mark::Bad : Cell::Mark::None};
}

} // namespace

LibraryList::LibraryList()
    : m_gpus(named(new QLineEdit, "libraryGpus", tr("GPUs to run on, with commas"))), m_verdict(makeParagraph()),
      m_table(new Table("libraryList", tr("Binaries against GPUs"), Name)) {
    m_gpus->setPlaceholderText(tr("GPUs: MI250, H100…"));
    m_gpus->setFixedWidth(fontMetrics().averageCharWidth() * 28);
    m_verdict->setObjectName("libraryVerdict");
    QBoxLayout* row = makeRow({m_gpus}, 6);
    row->addWidget(m_verdict, 1);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(m_table, 1);
    connect(m_gpus, &QLineEdit::returnPressed, this, &LibraryList::read);
    connect(m_table, &Table::cellChosen, this, [this](int at) {
        emit fileChosen(toQt(m_survey->files[m_survey->libraries[at].files.front()].file.path));
    });
    hide();
}

void LibraryList::showPaths(const session::Computer& computer, const QStringList& paths) {
    m_reading.drop();
    m_computer = computer;
    m_paths = paths;
    setVisible(!paths.isEmpty());
    if (!paths.isEmpty())
        read();
}

void LibraryList::read() {
    const Result<std::vector<TargetId>> gpus = findGpus(m_gpus->text().toStdString());
    if (!gpus)
        return m_verdict->setText(KernelText::problems({gpus.error()}));
    Strings paths;
    for (const QString& path : std::as_const(m_paths))
        paths.push_back(path.toStdString());
    m_verdict->clear();
    m_table->setContent({}, tr("Reading…"));
    m_reading.start(
        [paths, gpus = *gpus, computer = m_computer](const std::stop_token& stop) {
            return shareLarge(computer.ask<&session::survey>(paths, session::InspectRequest(), gpus, stop));
        },
        [this](const std::shared_ptr<const session::Survey>& survey) { present(survey); });
}

void LibraryList::present(const std::shared_ptr<const session::Survey>& survey) {
    m_survey = survey;
    QStringList lines = toQtList(survey->verdicts);
    if (!survey->diagnostics.empty())
        lines << KernelText::problems(survey->diagnostics);
    m_verdict->setText(lines.join('\n'));
    TableContent content{{{tr("Binary")}, {tr("Size"), true}, {tr("Device code"), true}},
                         survey->libraries.size(),
                         [survey](size_t row, int column) { return libraryCell(survey->libraries[row], column); }};
    for (const TargetId& gpu : survey->gpus)
        content.columns.push_back({toQt(toString(gpu))});
    m_table->setContent(std::move(content), tr("No binary here has device images."));
}

} // namespace fatline::gui
