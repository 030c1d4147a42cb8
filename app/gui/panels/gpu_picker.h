#pragma once

#include "app/gui/models/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace fatline::gui {

/// Finds a GPU by its product's or its processor's name. It deletes itself when it closes.
class GpuPicker : public QDialog {
    Q_OBJECT

public:
    /// No model, and an empty `compiler`, mean any.
    GpuPicker(Toolchains& toolchains, std::optional<Model> model, std::string compiler, QWidget* parent);

    /// Opens one that adds its choice to the names in `field`.
    static void addTo(QLineEdit* field, Toolchains& toolchains, std::optional<Model> model);
    /// For `native` and `host`; otherwise empty.
    static QString describeSpecial(const std::string& arch);

    void accept() override;

signals:
    void picked(const std::string& arch);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void addRow(const std::string& arch, const QString& products, const QString& family);
    void showChoice();

    Toolchains& m_toolchains;
    std::optional<Model> m_model;
    std::string m_compiler;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_reason;
    QPushButton* m_add;
};

} // namespace fatline::gui
