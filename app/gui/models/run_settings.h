#pragma once

#include "core/session/run.h"

#include <QCoreApplication>
#include <QStringList>

namespace fatline::gui {

/// One way to run a project's program, as the user typed it. `project` is the project's address.
struct RunSettings {
    Q_DECLARE_TR_FUNCTIONS(RunSettings)

public:
    QString arguments;       ///< split as a shell would, with nothing expanded
    QStringList environment; ///< NAME=VALUE
    QString workingFolder;
    QString prefix; ///< split likewise
    QString inputFile;
    bool wantsTerminal = false;

    /// Beside the one without a name, which every project has.
    static QStringList namesOf(const QString& project);
    static QString chosenFor(const QString& project);
    static void choose(const QString& project, const QString& name);
    static void remove(const QString& project, const QString& name);

    static RunSettings of(const QString& project, const QString& name);
    void keepFor(const QString& project, const QString& name) const;

    /// Refuses an open quote and a variable without a name or a value.
    Result<session::RunRequest> request() const;
};

} // namespace fatline::gui
