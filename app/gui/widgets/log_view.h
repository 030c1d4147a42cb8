#pragma once

#include "app/gui/models/log_model.h"
#include "core/support/origin.h"

#include <QWidget>

class QTableView;

namespace fatline::gui {

/// A log of any length. It follows the end until the user scrolls away from it.
class LogView : public QWidget {
    Q_OBJECT

public:
    LogView(LogModel& model, const QString& title, const QString& emptyText);

    /// Makes links of the places in files that lines name.
    void linkPlaces(const std::function<void(const SourceLocation&)>& open);

private:
    void copySelection() const;

    LogModel& m_model;
    QTableView* m_lines;
    bool m_followsEnd = true;
};

/// Shows a tool's own text in a window of its own.
void showToolText(QWidget* parent, const QString& title, const std::string& text);

} // namespace fatline::gui
