#include "YamlWriter.h"

#include "Names.h"
#include "Tr.h"
#include "YamlScalar.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QStringList>

#include <utility>

namespace gatehouse {
namespace {

QString yamlString(const QString &text)
{
    static const WholePattern harmless(uR"([\w/(][-\w/.,=+@*()$^~:; ]*(?<![: ]))"_s);
    const QByteArray bytes = text.toUtf8();
    const bool isPlain = harmless.matches(text) && !text.contains(": "_L1) && !resolvePlainScalar(bytes);
    if (isPlain)
        return text;
    QString quoted;
    for (const QChar letter : QString::fromUtf8(jsonQuoted(bytes))) {
        // YAML takes some of these for line breaks, and refuses the others.
        const char16_t code = letter.unicode();
        const bool needsEscape =
            (code >= 0x80 && code < 0xA0) || code == 0x2028 || code == 0x2029 || code == 0xFEFF || code >= 0xFFFE;
        quoted += needsEscape ? u"\\u%1"_s.arg(static_cast<uint>(code), 4, 16, QChar(u'0')) : QString(letter);
    }
    return quoted;
}

QStringList yamlLines(const QJsonValue &value);

bool isBlock(const QJsonValue &value)
{
    return !value.toObject().isEmpty() || !value.toArray().isEmpty();
}

QStringList yamlMapLines(const QJsonObject &object)
{
    QStringList lines;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QJsonValue value = member.value();
        QStringList inner = yamlLines(value);
        const QString key = yamlString(member.key());
        if (isBlock(value))
            lines.append(key + u':');
        else
            lines.append(key + u": "_s + inner.takeFirst());
        for (const QString &line : std::as_const(inner))
            lines.append(value.isArray() ? line : u"  "_s + line);
    }
    return lines;
}

QStringList yamlListLines(const QJsonArray &array)
{
    QStringList lines;
    for (const auto &item : array) {
        const QStringList inner = yamlLines(item);
        for (qsizetype at = 0; at < inner.size(); ++at)
            lines.append((at == 0 ? u"- "_s : u"  "_s) + inner[at]);
    }
    return lines;
}

QStringList yamlLines(const QJsonValue &value)
{
    static const WholePattern printableLines(uR"([!-~][ -~\n]*[ -~]\n)"_s);
    if (isBlock(value))
        return value.isObject() ? yamlMapLines(value.toObject()) : yamlListLines(value.toArray());
    if (!value.isString())
        return {
            QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1)};
    const QString text = value.toString();
    return printableLines.matches(text) ? QStringList{u"|"_s} + text.chopped(1).split(u'\n')
                                        : QStringList{yamlString(text)};
}

} // namespace

QString toYaml(const QJsonObject &object)
{
    return yamlLines(object).join(u'\n') + u'\n';
}

} // namespace gatehouse
