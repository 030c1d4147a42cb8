#pragma once

#include "core/study/kernel_code.h"

#include <QTableView>

namespace fatline::gui {

/// The background that a source line and its instructions share.
QColor tintOfLine(int line);

/// A kernel's instructions, with live registers and loops in the margin. Only what is in view costs time.
class CodeTable : public QTableView {
    Q_OBJECT

public:
    enum class Rows { Listing, Changes };

    CodeTable(Rows rows, const char* objectName, const QString& spoken);

    /// `moved` keeps the view at its place; see Workbench::compiled.
    void setCode(std::shared_ptr<const KernelCode> code, const std::vector<uint32_t>& moved = {});
    /// Tints by that file's lines, and highlights what comes from one of them.
    void linkTo(const SourceLocation& location);
    /// Unless some of what is highlighted is in view.
    void revealLinked();

    void goToRow(int row);
    /// From the row after the current one, and round.
    bool goToNext(const std::function<bool(const CodeLine&, bool isChange)>& isWanted, bool backwards = false);

signals:
    /// By its position in the listing.
    void lineChosen(uint32_t line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Painter;

    void followBranch();

    Model* m_model;
    std::vector<int> m_lineOfPlace; ///< in the linked file; 0 if it has none there
    std::vector<bool> m_isLinked;   ///< by place
    bool m_isRestoring = false;
};

} // namespace fatline::gui
