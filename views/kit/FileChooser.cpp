#include "FileChooser.h"

#include "Tokens.h"
#include "Tr.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QObject>
#include <QPushButton>

namespace gatehouse {

void chooseFile(QWidget *parent, const QString &title, const QString &filters, const QString &suggestedName,
                const std::function<void(const QString &)> &chosen)
{
    auto *chooser = new QFileDialog(parent, title, {}, filters);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(suggestedName.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    chooser->setFileMode(suggestedName.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    chooser->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    chooser->selectFile(suggestedName);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

QLayout *withBrowseButton(QLineEdit *field, const QString &filters)
{
    auto *browse = new QPushButton(Tr::tr("Browse…"), field->parentWidget());
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, field, [field, filters] {
        chooseFile(field, field->accessibleName(), filters, {}, [field](const QString &path) { field->setText(path); });
    });
    auto *row = new QHBoxLayout;
    row->setSpacing(space::small);
    row->addWidget(field, 1);
    row->addWidget(browse);
    return row;
}

} // namespace gatehouse
