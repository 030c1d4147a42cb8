#include "tests/app/gui/window_driver.h"

#include "app/gui/models/preferences.h"

#include <QAbstractItemModelTester>

namespace fatline::test {
namespace {

void onNextDialog(std::function<void(QDialog*)> reply) {
    auto* poll = new QTimer(qApp);
    poll->callOnTimeout([poll, reply = std::move(reply)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            reply(dialog);
        }
    });
    poll->start(5);
}

void pressButton(const QWidget* dialog, const QString& caption) {
    for (QPushButton* button : dialog->findChildren<QPushButton*>())
        if (button->text().remove('&').contains(caption))
            return button->click();
    qFatal("the dialog has no button '%s'", qPrintable(caption));
}

} // namespace

WindowDriver::WindowDriver() {
    QFile::remove(gui::preferences::filePath());
    qputenv("XDG_DATA_HOME", scratch.path("data").c_str());
    start();
}

void WindowDriver::start() {
    window = std::make_unique<gui::MainWindow>();
    window->resize(1280, 720);
    window->show();
    for (const QAbstractItemView* view : window->findChildren<QAbstractItemView*>()) {
        if (!view->model() || view->objectName().isEmpty())
            continue;
        auto tester = std::make_unique<QAbstractItemModelTester>(view->model());
        tester->setUseFetchMore(false);
        m_testers.push_back(std::move(tester));
    }
}

void WindowDriver::destroyWindow() {
    m_testers.clear();
    window.reset();
}

void WindowDriver::restart() {
    QVERIFY(window->close());
    crash();
}

void WindowDriver::crash() {
    destroyWindow();
    start();
}

void WindowDriver::open(std::string_view projectFile) {
    scratch.write("fatline.toml", projectFile);
    window->open(gui::toQt(scratch.folder()));
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    settle();
}

void WindowDriver::settle() {
    EVENTUALLY(!workspace().preview.isBusy() && workspace().builder.activity() == gui::Builder::Activity::Idle);
}

void WindowDriver::build() {
    press("Ctrl+B");
    settle();
}

void WindowDriver::click(const QString& button, QObject* within) const {
    auto* found = find<QAbstractButton>(button, within);
    QVERIFY2(found->isVisible() && found->isEnabled(), qPrintable(button));
    QTest::mouseClick(found, Qt::LeftButton, {}, {6, found->height() / 2});
}

void WindowDriver::press(const QString& shortcut) const {
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    const QKeyCombination keys = QKeySequence(shortcut)[0];
    QTest::keyClick(window->windowHandle(), keys.key(), keys.keyboardModifiers());
}

void WindowDriver::trigger(const QString& action) const {
    QVERIFY2(find<QAction>(action)->isEnabled(), qPrintable(action));
    find<QAction>(action)->trigger();
}

gui::SourceEditor& edit(const WindowDriver& driver, const std::string& file, int line, int column) {
    emit driver.workspace().locationWanted({file, line, column});
    return driver.window->pages().currentEditor()->editor();
}

void answer(const QString& caption) {
    QVERIFY2(QApplication::activeModalWidget(), qPrintable(caption));
    pressButton(QApplication::activeModalWidget(), caption);
}

QString WindowDriver::text(const QString& label, QObject* within) const {
    return find<QLabel>(label, within)->text();
}

QString WindowDriver::shown(const QString& view) const {
    return contents(find<QAbstractItemView>(view)->model());
}

std::string WindowDriver::projectText() const {
    return workspace().document.file()->bytes();
}

void choose(QComboBox* box, const QString& text) {
    const int row = box->findText(text, Qt::MatchStartsWith);
    QVERIFY2(row >= 0, qPrintable(text));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(row, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void type(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text)
        character == '\n' ? QTest::keyClick(field, Qt::Key_Return) : QTest::keyClick(field, character.toLatin1());
}

QString contents(const QAbstractItemModel* model, const QModelIndex& parent) {
    QString text;
    for (int row = 0; row < model->rowCount(parent); ++row) {
        for (int column = 0; column < model->columnCount(parent); ++column)
            text += (column ? "|" : "") + model->index(row, column, parent).data().toString();
        text += '\n';
    }
    return text;
}

QModelIndex clickRow(QAbstractItemView* view, const QString& text) {
    const QStringList rows = contents(view->model(), view->rootIndex()).split('\n');
    const auto found = llvm::find_if(rows, [&](const QString& row) { return row.contains(text); });
    if (found == rows.end())
        qFatal("no row holds '%s' in:\n%s", qPrintable(text), qPrintable(rows.join('\n')));
    const QModelIndex index = view->model()->index(found - rows.begin(), 0, view->rootIndex());
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    return view->currentIndex();
}

void answerWithButton(const QString& caption) {
    onNextDialog([caption](QDialog* dialog) { pressButton(dialog, caption); });
}

void answerWithText(const QString& text) {
    onNextDialog([text](QDialog* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        (name ? name : dialog->findChild<QLineEdit*>())->setText(text);
        dialog->accept();
    });
}

} // namespace fatline::test
