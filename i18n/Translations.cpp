#include "Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace gatehouse {
namespace {

using namespace Qt::StringLiterals;

QString languageFor(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        const QLocale locale(wish);
        if (locale.language() == QLocale::German)
            return u"de"_s;
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return u"zh_CN"_s;
        if (locale.language() == QLocale::English || locale.language() == QLocale::C)
            break;
    }
    return {};
}

} // namespace

void installLanguage(const QString &chosen)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString language = languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    if (language.isEmpty())
        return;
    for (const QString &path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s, u":/i18n/gatehouse_"_s}) {
        auto *translator = new QTranslator(application);
        if (translator->load(path + language))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace gatehouse
