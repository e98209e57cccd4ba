#pragma once

#include <QLayout>
#include <QString>
#include <QWidget>

#include <functional>

class QLineEdit;

namespace gatehouse {

/// Asks for a file that exists or, with a suggested name, for one to write.
void chooseFile(QWidget *parent, const QString &title, const QString &filters, const QString &suggestedName,
                const std::function<void(const QString &path)> &chosen);

/// The field, beside a button that fills it with the name of a file.
QLayout *withBrowseButton(QLineEdit *field, const QString &filters);

} // namespace gatehouse
