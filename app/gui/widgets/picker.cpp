#include "app/gui/widgets/picker.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QDeadlineTimer>

namespace fatline::gui {
namespace {

bool holdsInOrder(const QString& text, const QString& letters) {
    qsizetype at = -1;
    return llvm::all_of(letters, [&](QChar letter) {
        at = text.indexOf(letter, at + 1, Qt::CaseInsensitive);
        return at >= 0;
    });
}

/// The lower the better; none if a word does not fit.
std::optional<int> rankOf(const Picker::Entry& entry, const QStringList& words) {
    int rank = 0;
    for (const QString& word : words) {
        if (const qsizetype at = entry.name.indexOf(word, 0, Qt::CaseInsensitive); at >= 0)
            rank += at > 0;
        else if (entry.detail.contains(word, Qt::CaseInsensitive) || entry.keys.contains(word, Qt::CaseInsensitive))
            rank += 2;
        else if (holdsInOrder(entry.name, word))
            rank += 3;
        else
            return std::nullopt;
    }
    return rank;
}

} // namespace

Picker::Picker(QWidget* parent, const QString& purpose)
    : QDialog(parent), m_words(makeFilter(purpose, "pickerWords")),
      m_list(named(new QTreeWidget, "pickerList", purpose)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(purpose);
    setUpList(m_list);
    m_list->setHeaderHidden(true);
    m_list->setColumnCount(3);
    m_list->setColumnWidth(0, 280);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_list->setFocusPolicy(Qt::NoFocus);
    setEmptyText(m_list, tr("Nothing matches."));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_list);
    resize(680, 440);
    m_words->installEventFilter(this);
    connect(m_words, &QLineEdit::textChanged, this, &Picker::fill);
    connect(m_words, &QLineEdit::returnPressed, this, &Picker::accept);
    connect(m_list, &QTreeWidget::itemClicked, this, &Picker::accept);
}

void Picker::setEntries(QList<Entry> entries) {
    m_entries = std::move(entries);
    fill();
}

void Picker::fill() {
    constexpr size_t mostShown = 150;
    const QStringList words = m_words->text().replace('/', ' ').split(' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<bool, int, qsizetype>> fitting;
    for (qsizetype at = 0; at < m_entries.size(); ++at)
        if (const std::optional<int> rank = rankOf(m_entries.at(at), words))
            fitting.emplace_back(!m_entries.at(at).isEnabled, *rank, at);
    const auto end = fitting.begin() + std::ssize(llvm::ArrayRef(fitting).take_front(mostShown));
    std::partial_sort(fitting.begin(), end, fitting.end());
    m_list->clear();
    for (const auto& [isDisabled, rank, at] : llvm::make_range(fitting.begin(), end)) {
        const Entry& entry = m_entries.at(at);
        auto* row = new QTreeWidgetItem(m_list, {entry.name, entry.detail, entry.keys});
        row->setData(0, Qt::UserRole, at);
        row->setForeground(1, theme().muted);
        row->setDisabled(isDisabled);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void Picker::accept() {
    const QTreeWidgetItem* row = m_list->currentItem();
    if (!row || row->isDisabled())
        return;
    QDialog::accept();
    emit picked(row->data(0, Qt::UserRole).toLongLong());
}

bool Picker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isForList = event->type() == QEvent::KeyPress &&
                           llvm::is_contained({Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown},
                                              static_cast<QKeyEvent*>(event)->key());
    return isForList && QApplication::sendEvent(m_list, event);
}

} // namespace fatline::gui
