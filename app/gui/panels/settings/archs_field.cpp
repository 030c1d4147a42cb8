#include "app/gui/panels/settings/archs_field.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/panels/gpu_picker.h"
#include "app/gui/widgets/flat_style.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/gpu/catalogue.h"
#include "core/project/device_key.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace fatline::gui {
namespace {

/// A processor that is listed with xnack on can only be added again with it off, and the reverse.
std::string besideOthers(const std::string& arch, const Strings& others) {
    Result<TargetId> id = parseTargetId(arch);
    for (const std::string& other : others) {
        if (const auto listed = findGpu(other);
            id && listed && listed->processor == arch && listed->xnack != Feature::Any) {
            *id = *listed;
            id->xnack = listed->xnack == Feature::On ? Feature::Off : Feature::On;
            return toString(*id);
        }
    }
    return arch;
}

/// "Instinct MI210, MI250": what a product shares with the one before it is said once.
QString shortList(const Strings& products) {
    QStringList names, previous;
    for (const std::string& product : products) {
        const QStringList words = toQt(product).split(' ');
        const qsizetype shared = std::ranges::mismatch(words, previous).in1 - words.begin();
        const qsizetype number = words.indexOf(QRegularExpression(".*[0-9].*"));
        names << words.mid(std::max<qsizetype>(std::min({shared, number, words.size() - 1}), 0)).join(' ');
        previous = words;
    }
    return names.join(", ");
}

} // namespace

ArchCard::ArchCard()
    : m_name(makeLabel({}, Tone::Heading)), m_products(makeShortenedLabel({}, Tone::Muted)),
      m_xnack(makeSwitch("xnack", &TargetId::xnack)), m_sramecc(makeSwitch("sramecc", &TargetId::sramecc)) {
    QToolButton* remove = makeIconButton("close", tr("Remove this GPU"), [this] { emit removed(); });
    remove->setIconSize({11, 11});
    QBoxLayout* heading = makeRow({m_name, m_products, remove});
    heading->setStretch(1, 1);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(8, 4, 4, 5);
    column->addLayout(heading);
    column->addLayout(makeRow({m_xnack.row, m_sramecc.row, nullptr}));
}

ArchCard::Switch ArchCard::makeSwitch(const char* name, Feature TargetId::* feature) {
    auto* row = new QWidget;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    row->setFont(small);
    QBoxLayout* line = makeRow({makeLabel(name, Tone::Muted)});
    line->setSpacing(0);
    line->addSpacing(3);
    row->setLayout(line);
    auto* choices = new QButtonGroup(row);
    for (const QString& caption : {tr("Any"), tr("On"), tr("Off")}) {
        auto* button = new QToolButton;
        button->setObjectName(name + QString::number(choices->buttons().size()));
        button->setText(caption);
        button->setAccessibleName(QString(name) + " " + caption);
        button->setCheckable(true);
        button->setProperty("segment", true);
        const QFontMetrics metrics(small);
        button->setFixedSize(metrics.horizontalAdvance(caption) + 11, metrics.height() + 7);
        choices->addButton(button, choices->buttons().size());
        line->addWidget(button);
    }
    connect(choices, &QButtonGroup::idClicked, this, [this, feature](int choice) {
        TargetId id = m_id;
        id.*feature = static_cast<Feature>(choice);
        emit changed(toString(id));
    });
    return {feature, row, choices};
}

void ArchCard::setArch(const std::string& arch) {
    const Result<TargetId> id = findGpu(arch);
    m_id = id ? *id : TargetId();
    const Processor* processor = id ? findProcessor(id->processor) : nullptr;
    setObjectName(toQt("arch:" + arch));
    m_name->setText(toQt(arch));
    m_products->setText(processor ? shortList(processor->products) : GpuPicker::describeSpecial(arch));
    m_products->setToolTip(plainToolTip(m_products->text()));
    m_xnack.row->setVisible(processor && processor->hasXnack);
    m_sramecc.row->setVisible(processor && processor->hasSramecc);
    for (const Switch& each : {m_xnack, m_sramecc})
        each.choices->button(static_cast<int>(m_id.*each.feature))->setChecked(true);
    update();
}

void ArchCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawCard(painter, rect(), theme().vendor(m_id.vendor), theme().border, 5);
}

ArchsField::ArchsField(Workspace& workspace, const Setting& setting) : SettingField(workspace, setting) {
    auto* cards = new QWidget;
    m_column = makeColumn(cards);
    m_column->setSpacing(5);
    assemble(makeButton(tr("Add GPU…"), "addGpu", [this] { pick(); }), cards);
}

void ArchsField::showValue(const SettingValue* own, const SettingValue* inherited) {
    const Strings* archs = std::get_if<Strings>(own ? own : inherited);
    m_archs = archs ? *archs : Strings();
    while (m_cards.size() < m_archs.size()) {
        const size_t at = m_cards.size();
        ArchCard* card = m_cards.emplace_back(new ArchCard);
        m_column->addWidget(card);
        connect(card, &ArchCard::changed, this, [this, at](const std::string& arch) { change(at, arch); });
        connect(card, &ArchCard::removed, this, [this, at] {
            Strings archs = m_archs;
            archs.erase(archs.begin() + at);
            write(archs);
        });
    }
    for (const auto& [at, card] : llvm::enumerate(m_cards)) {
        card->setVisible(at < m_archs.size());
        card->setArch(at < m_archs.size() ? m_archs[at] : "");
    }
}

Strings ArchsField::listsTable() const {
    const Strings shared{"settings"};
    const Strings targets = project().targetNames();
    const bool isOnlyTarget = targets.size() == 1 && table() == Strings{"targets", targets.front()};
    return isOnlyTarget && !project().written(table(), "archs") && project().written(shared, "archs") ? shared
                                                                                                      : table();
}

void ArchsField::write(const Strings& archs) {
    commitAll({{listsTable(), setting().key, archs.empty() ? std::nullopt : std::optional<SettingValue>(archs)}});
}

void ArchsField::change(size_t at, const std::string& arch) {
    Strings archs = m_archs;
    const std::string old = std::exchange(archs[at], arch);
    Strings inUse = archs;
    for (const SettingsTable& each : project().tables)
        if (const WrittenValue* list = each.find("archs"); list && each.path != listsTable())
            llvm::append_range(inUse, std::get<Strings>(list->value));
    // The GPU keeps the tables that no other would then have a use for.
    std::vector<Strings> orphans;
    for (const SettingsTable& each : project().tables) {
        const auto serves = [&](const std::string& gpu) { return deviceKeyCovers(each.path.back(), gpu); };
        if (each.kind == TableKind::Device && !each.isLocal() && serves(old) && llvm::none_of(inUse, serves))
            orphans.push_back(each.path);
    }
    showRefusal(workspace().document.editAndRename({listsTable(), setting().key, archs}, orphans, arch));
}

void ArchsField::pick() {
    // A CMake project may build for whichever vendor is chosen.
    const PlannedTarget* target = project().isCMake() ? nullptr : plannedTarget();
    auto* picker = new GpuPicker(workspace().toolchains, target ? target->settings.model.value : std::nullopt,
                                 target ? target->settings.toolchain.value : "", this);
    connect(picker, &GpuPicker::picked, this, [this](const std::string& picked) {
        Strings archs = m_archs;
        if (const std::string arch = besideOthers(picked, archs); !llvm::is_contained(archs, arch))
            archs.push_back(arch);
        write(archs);
    });
    picker->open();
}

} // namespace fatline::gui
