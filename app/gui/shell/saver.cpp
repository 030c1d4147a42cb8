#include "app/gui/shell/saver.h"

#include "app/gui/models/drafts.h"
#include "app/gui/models/line_diff.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QGridLayout>
#include <QPointer>
#include <QPushButton>

namespace fatline::gui {

Saver::Saver(QWidget& window, Workspace& workspace) : m_window(window), m_workspace(workspace) {
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(1000);
    m_draftTimer.callOnTimeout(this, &Saver::keepDrafts);
    connect(&workspace.builder, &Builder::activityChanged, this, [this] {
        for (const std::weak_ptr<TextFile>& each : m_files)
            if (const std::shared_ptr<TextFile> file = each.lock();
                file && m_workspace.builder.activity() == Builder::Activity::Building)
                file->noteBuild();
    });
}

void Saver::watch(const std::shared_ptr<TextFile>& file) {
    std::erase_if(m_files, std::mem_fn(&std::weak_ptr<TextFile>::expired));
    m_files.emplace_back(file);
    TextFile* watched = file.get();
    connect(file->document(), &QTextDocument::modificationChanged, this, [this, watched](bool isModified) {
        if (isModified)
            m_withoutDraft << watched;
        else
            drafts::forget(m_workspace.document.address(), watched->path());
        m_draftTimer.start();
        emit modificationChanged();
    });
    connect(file->document(), &QTextDocument::contentsChanged, this, [this, watched] {
        m_withoutDraft << watched;
        if (!m_draftTimer.isActive())
            m_draftTimer.start();
    });
    connect(watched, &TextFile::conflicted, this, [this, watched] { resolveConflict(*watched); });
}

void Saver::keepDrafts() {
    for (const TextFile* file : modifiedFiles())
        if (m_withoutDraft.contains(file))
            drafts::keep(m_workspace.document.address(), {file->path(), file->bytes(), file->savedDigest()});
    m_withoutDraft.clear();
}

std::shared_ptr<TextFile> Saver::find(const QString& path) const {
    for (const std::weak_ptr<TextFile>& each : m_files)
        if (std::shared_ptr<TextFile> file = each.lock(); file && file->isAt(path))
            return file;
    return nullptr;
}

std::vector<TextFile*> Saver::modifiedFiles() const {
    std::vector<TextFile*> files;
    for (const std::weak_ptr<TextFile>& each : m_files)
        if (const std::shared_ptr<TextFile> file = each.lock(); file && file->isModified())
            files.push_back(file.get());
    return files;
}

void Saver::resolveConflict(TextFile& file) {
    if (m_inConflict.contains(&file))
        return;
    m_inConflict << &file;
    QMessageBox* box =
        makeQuestion(&m_window, tr("%1 has changed on disk, and you have changed it here too.").arg(file.path()) +
                                    "\n\n" + tr("Lines with − are only on disk, and those with + only here."));
    box->setObjectName("conflict");
    auto* difference = named(new QPlainTextEdit, "difference", tr("The difference"));
    const auto compare = [difference, &file] {
        difference->setPlainText(differenceOf(file.theirText(), file.text()).left(100'000));
    };
    compare();
    connect(&file, &TextFile::conflicted, difference, compare);
    difference->setReadOnly(true);
    difference->setFont(codeFont());
    difference->setLineWrapMode(QPlainTextEdit::NoWrap);
    difference->setMinimumSize(560, 200);
    QPushButton* reload = box->addButton(tr("Take the Version on Disk"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(tr("Keep Mine"), QMessageBox::RejectRole));
    // The row that is otherwise the informative text's.
    if (auto* grid = qobject_cast<QGridLayout*>(box->layout()))
        grid->addWidget(difference, 1, grid->columnCount() - 1);
    connect(box, &QDialog::finished, &file, [this, box, reload, &file] {
        m_inConflict.remove(&file);
        box->clickedButton() == reload ? file.reload() : file.keepOwnVersion();
    });
    box->open();
}

bool Saver::save(TextFile& file) {
    // A far file system may never answer.
    if (m_workspace.computer().link())
        keepDrafts();
    const Result<bool> saved = file.save();
    if (!saved) {
        keepDrafts();
        showError(&m_window, toQt(saved.error().message));
    }
    return saved && *saved;
}

bool Saver::saveAll() {
    return llvm::all_of(modifiedFiles(), [this](TextFile* file) { return save(*file); });
}

bool Saver::offerToSave(const std::vector<TextFile*>& files) {
    if (files.empty())
        return true;
    QStringList lines{tr("Save the changes to these files?"), {}};
    for (const TextFile* file : files)
        lines << file->path();
    const bool isCutOff = m_workspace.connection.state() != remote::LinkState::Connected;
    QMessageBox* box =
        makeQuestion(&m_window, lines.join('\n'), QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    if (isCutOff)
        box->button(QMessageBox::Save)->setText(tr("Keep for Next Time"));
    const QList<QPointer<TextFile>> alive(files.begin(), files.end());
    const int answer = box->exec();
    // The window has moved on meanwhile, after a question of its own.
    if (alive.contains(nullptr))
        return false;
    if (answer == QMessageBox::Discard)
        for (const TextFile* file : files) {
            m_withoutDraft.remove(file);
            drafts::forget(m_workspace.document.address(), file->path());
        }
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    keepDrafts();
    return isCutOff || llvm::all_of(files, [this](TextFile* file) { return save(*file); });
}

} // namespace fatline::gui
