#include "app/gui/shell/saver.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"

#include <QFileInfo>
#include <QPushButton>

namespace fatline::gui {

void Saver::watch(const std::shared_ptr<TextFile>& file) {
    std::erase_if(m_files, std::mem_fn(&std::weak_ptr<TextFile>::expired));
    m_files.emplace_back(file);
    connect(file->document(), &QTextDocument::modificationChanged, this, &Saver::modificationChanged);
    connect(file.get(), &TextFile::conflicted, this, [this, conflicted = file.get()] { resolveConflict(*conflicted); });
}

std::shared_ptr<TextFile> Saver::find(const QString& path) const {
    for (const std::weak_ptr<TextFile>& each : m_files)
        if (std::shared_ptr<TextFile> file = each.lock(); file && QFileInfo(file->path()) == QFileInfo(path))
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
        makeQuestion(&m_window, tr("%1 has changed on disk, and you have changed it here too.").arg(file.path()));
    box->setObjectName("conflict");
    QPushButton* reload = box->addButton(tr("Take the Version on Disk"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(tr("Keep Mine"), QMessageBox::RejectRole));
    connect(box, &QDialog::finished, &file, [this, box, reload, &file] {
        m_inConflict.remove(&file);
        box->clickedButton() == reload ? file.reload() : file.keepOwnVersion();
    });
    box->open();
}

bool Saver::save(TextFile& file) {
    // Network file systems do not announce changes.
    if (file.changedOnDisk()) {
        file.isModified() ? resolveConflict(file) : file.reload();
        return !file.isModified();
    }
    if (const Status saved = file.save(); !saved) {
        showError(&m_window, toQt(saved.error().message));
        return false;
    }
    return true;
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
    const int answer =
        makeQuestion(&m_window, lines.join('\n'), QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel)
            ->exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    return llvm::all_of(files, [this](TextFile* file) { return save(*file); });
}

} // namespace fatline::gui
