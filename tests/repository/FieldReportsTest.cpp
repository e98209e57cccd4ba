#include "Folders.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace gatehouse::test {

/// The cases of tests/cases/field-reports, whose README explains the patterns.
class FieldReportsTest : public QObject
{
    Q_OBJECT

    static QJsonArray textsIn(const QJsonValue &value)
    {
        QJsonArray texts = value.isString() ? QJsonArray{value} : QJsonArray();
        const QJsonArray inner =
            value.isObject() ? QJsonArray::fromVariantList(value.toObject().toVariantMap().values()) : value.toArray();
        for (const QJsonValue item : inner) {
            for (const QJsonValue text : textsIn(item))
                texts.append(text);
        }
        return texts;
    }

    static bool matches(const QJsonValue &pattern, const QJsonValue &value)
    {
        if (pattern.isObject()) {
            return value.isObject() && std::ranges::all_of(pattern.toObject().keys(), [&](const QString &field) {
                       return field == "*" ? matches(QJsonArray{pattern[field]}, textsIn(value))
                                           : matches(pattern[field], value[field]);
                   });
        }
        if (pattern.isArray()) {
            const QJsonArray wanted = pattern.toArray();
            const QJsonArray items = value.toArray();
            return std::all_of(wanted.begin(), wanted.end(), [&](const QJsonValue &inner) {
                return std::any_of(items.begin(), items.end(),
                                   [&](const QJsonValue &item) { return matches(inner, item); });
            });
        }
        if (pattern.toString().startsWith('~'))
            return value.toString().contains(
                QRegularExpression(pattern.toString().mid(1), QRegularExpression::CaseInsensitiveOption));
        return pattern == value;
    }

    static bool holds(const QJsonValue &outcome, const Ran &ran)
    {
        const QJsonObject output = QJsonDocument::fromJson(ran.out.toUtf8()).object();
        const auto isMatched = [&](const QJsonValue &pattern) { return matches(pattern, output); };
        const QJsonArray has = outcome["has"].toArray();
        const QJsonArray lacks = outcome["lacks"].toArray();
        return outcome["exit"].toArray({0}).contains(ran.status) && std::all_of(has.begin(), has.end(), isMatched)
               && (lacks.isEmpty() || !output.isEmpty()) && std::none_of(lacks.begin(), lacks.end(), isMatched)
               && matches(QJsonArray{'~' + outcome["says"].toString()}, textsIn(QJsonArray{ran.err, output}));
    }

    /// Under a neutral name, so that the case's own is in no output.
    static QString inputOf(const QString &path)
    {
        if (!QFileInfo(path).isDir())
            return folderWith({{"input.yaml", withKeys(readFile(path + ".yaml"))}}) + "/input.yaml";
        QMap<QString, QString> files;
        for (QDirIterator each(path, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString file = each.next();
            files.insert(QDir(path).relativeFilePath(file), readFile(file));
        }
        return folderWith(files);
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(checkInstalled({"kustomize", "helm"})); }

    void holdsForEachReport_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList cases = QDir(sourcePath("tests/cases/field-reports")).entryInfoList({"*.json"});
        QVERIFY(cases.size() > 50);
        for (const QFileInfo &file : cases)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath().chopped(5);
    }
    void holdsForEachReport()
    {
        QFETCH(const QString, path);
        const QJsonDocument spec = QJsonDocument::fromJson(readFile(path + ".json"));
        const Ran ran = gatehouse(spec["arguments"].toVariant().toStringList() << "--from" << inputOf(path) << "-o"
                                                                               << "json");
        const bool mustBeBuilt = path.contains("/kustomize-") || path.endsWith("/unread-chart");
        const QJsonArray outcomes = mustBeBuilt ? QJsonArray{spec["either"][0]} : spec["either"].toArray();
        QVERIFY2(std::any_of(outcomes.begin(), outcomes.end(),
                             [&](const QJsonValue &outcome) { return holds(outcome, ran); }),
                 spec["about"].toString().toUtf8() + '\n' + QJsonDocument(ran.json()["findings"].toArray()).toJson()
                     + ran.err.toUtf8());
    }
};

GATEHOUSE_SUITE(FieldReportsTest)

} // namespace gatehouse::test

#include "FieldReportsTest.moc"
