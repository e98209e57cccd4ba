#include "FileSort.h"

#include <QByteArrayView>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

/// A manifest has at least two of these, even if it forgets or misspells one. Other files have at most one, as a values
/// file has `kind`.
bool isTellingKey(const QString &key)
{
    static const QStringList telling = u"apiVersion kind metadata spec items"_s.split(u' ');
    return telling.contains(key, Qt::CaseInsensitive);
}

bool isFlowStyleManifest(const QByteArray &text)
{
    constexpr qsizetype longestParsed = 1 << 20;
    static const QRegularExpression version(uR"([{,\s]["']?apiVersion["']?\s*:\s*["']?[\w./-]*v\d)"_s);
    static const QRegularExpression kind(uR"([{,\s]["']?kind["']?\s*:\s*["']?[A-Z])"_s);
    const QJsonDocument json = text.size() <= longestParsed ? QJsonDocument::fromJson(text) : QJsonDocument();
    if (json.isObject())
        return std::ranges::count_if(json.object().keys(), isTellingKey) > 1;
    // kubectl writes a List's own kind last, but its items have theirs.
    const QString start = QString::fromUtf8(text.left(longestParsed));
    return start.contains(version) && start.contains(kind);
}

} // namespace

bool isMeantAsManifest(const TextFile &file)
{
    // UTF-16 without a byte order mark is a slip too.
    const QByteArray text = file.text.contains('\0') ? QByteArray(file.text).replace('\0', "") : file.text;
    QSet<QString> keys;
    qsizetype depth = -1;
    for (qsizetype at = 0, end = 0; at < text.size(); at = end + 1) {
        end = text.indexOf('\n', at);
        end = end < 0 ? text.size() : end;
        const QByteArrayView line = QByteArrayView(text).sliced(at, end - at);
        QByteArrayView content = line.trimmed();
        if (line.startsWith("---")) {
            keys.clear();
            depth = -1;
            continue;
        }
        if (content.isEmpty() || content.startsWith('#') || content.startsWith("{{") || content.startsWith("{%"))
            continue;
        if (depth < 0 && (content.startsWith('{') || content.startsWith('[')))
            return isFlowStyleManifest(text.mid(at));
        if (depth < 0 && content.startsWith("- "))
            content = content.sliced(1).trimmed();
        const qsizetype indent = content.data() - line.data();
        depth = depth < 0 ? indent : std::min(depth, indent);
        if (indent != depth || !content.contains(':'))
            continue;
        const QString key = QString::fromUtf8(content.first(content.indexOf(':'))).remove(u'"').remove(u'\'').trimmed();
        if (isTellingKey(key))
            keys.insert(key);
        if (keys.size() > 1)
            return true;
    }
    return false;
}

std::optional<QString> templateMarkIn(const TextFile &file)
{
    static const QRegularExpression mark(uR"(\{\{-? ?[\w.$]+( ?-?\}\})?|\{%-? ?\w+|\{\{)"_s);
    static const QRegularExpression ownLine(uR"(^\{[{%].*)"_s, QRegularExpression::MultilineOption);
    if (!file.text.contains("{{") && !file.text.contains("{%"))
        return std::nullopt;
    const auto read = readManifests(file, u"default"_s, [](const Manifest &) {});
    if (read)
        return std::nullopt;
    // A sound manifest may hold another program's templates as text, so it must fail where one stands.
    const QString text = QString::fromUtf8(file.text);
    const int line = read.error().message.mid(file.name.size() + 1).section(u':', 0, 0).toInt();
    QRegularExpressionMatch found = mark.match(text.section(u'\n', std::max(line - 2, 0), line - 1));
    if (!found.hasMatch())
        found = mark.match(ownLine.match(text).captured());
    return found.hasMatch() ? std::optional(found.captured()) : std::nullopt;
}

bool isEncryptedWhole(const TextFile &file)
{
    return file.text.startsWith(QByteArrayView("\0GITCRYPT", 9));
}

} // namespace gatehouse
