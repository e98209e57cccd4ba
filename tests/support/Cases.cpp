#include "Cases.h"

#include "CommandLine.h"
#include "Suite.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QVariant>

#include <optional>
#include <utility>

namespace gatehouse::test {
namespace {

QString compact(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QString identityOf(const QJsonValue &item)
{
    return item["kind"].toString() + item["upstream"].toString() + item["name"].toString() + item["host"].toString()
           + item["match"].toString() + item["path"].toString();
}

QStringList listMismatches(const QString &where, const QJsonArray &expected, QJsonArray unclaimed)
{
    QStringList lines;
    for (const QJsonValue &item : expected) {
        const QString label = where + '[' + identityOf(item) + ']';
        std::optional<std::pair<qsizetype, QStringList>> closest;
        for (qsizetype at = 0; at < unclaimed.size(); ++at) {
            const QStringList found = mismatches(label, item, unclaimed.at(at));
            if (identityOf(unclaimed.at(at)) == identityOf(item) && (!closest || found.size() < closest->second.size()))
                closest = {at, found};
        }
        if (closest) {
            unclaimed.removeAt(closest->first);
            lines += closest->second;
        } else if (!item["optional"].toBool()) {
            lines.append(label + ": missing");
        }
    }
    for (const QJsonValue &item : std::as_const(unclaimed))
        lines.append(where + '[' + identityOf(item) + "]: not expected");
    return lines;
}

} // namespace

Case Case::load(const QString &name)
{
    const QString path = sourcePath("tests/cases/" + name);
    const QJsonObject expected = QJsonDocument::fromJson(readFile(path + ".json")).object();
    const auto options =
        CommandLine::parse(expected["flags"].toVariant().toStringList()).and_then(&CommandLine::sessionOptions);
    if (!options)
        qFatal("%s", errorOf(options).constData());
    return {QString::fromUtf8(readFile(path + ".yaml")), options->flags, expected};
}

HttpRequest requestOf(const QJsonValue &recorded)
{
    const QStringList headers = recorded["headers"].toVariant().toStringList();
    return HttpRequest::fromUrl(recorded["url"].toString(), headers)
        ->sentAs(recorded["method"].toString(), recorded["client"].toString())
        .value();
}

void addCaseRows(const QStringList &folders)
{
    QTest::addColumn<QString>("name");
    for (const QString &folder : folders) {
        for (const QFileInfo &file : QDir(sourcePath("tests/cases/" + folder)).entryInfoList({"*.yaml"})) {
            const QString name = folder + '/' + file.completeBaseName();
            QTest::newRow(qPrintable(name)) << name;
        }
    }
}

QStringList mismatches(const QString &where, const QJsonValue &expected, const QJsonValue &actual)
{
    if (expected.isArray() && actual.isArray() && !where.endsWith("endpoints"))
        return listMismatches(where, expected.toArray(), actual.toArray());
    if (!expected.isObject() || !actual.isObject()) {
        const bool agree = expected == actual || (expected.isNull() && actual.isUndefined());
        return agree ? QStringList()
                     : QStringList{where + ": expected " + compact(expected) + ", got " + compact(actual)};
    }
    QStringList lines;
    for (const QString &field : expected.toObject().keys()) {
        if (!QStringList{"optional", "url", "method", "client", "headers", "message"}.contains(field))
            lines += mismatches(where + '.' + field, expected[field], actual[field]);
    }
    return lines;
}

} // namespace gatehouse::test
