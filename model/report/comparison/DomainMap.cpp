#include "DomainMap.h"

#include "Names.h"
#include "Tr.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace gatehouse {

Result<DomainMap> DomainMap::parse(const QStringList &texts)
{
    static const QRegularExpression aroundEquals(uR"(\s*=\s*)"_s);
    static const QRegularExpression separator(uR"([\s,]+)"_s);
    const auto domainIn = [](QString text) {
        static const QRegularExpression decoration(uR"(^\*?\.|\.$)"_s);
        return text.remove(decoration).toLower();
    };
    DomainMap map;
    const QStringList pairs = texts.join(u' ').replace(aroundEquals, u"="_s).split(separator, Qt::SkipEmptyParts);
    for (const QString &pair : pairs) {
        const QString from = domainIn(pair.section(u'=', 0, 0));
        const QString to = domainIn(pair.section(u'=', 1));
        if (!isDnsSubdomain(from) || !isDnsSubdomain(to))
            return failure(
                Error::BadInput,
                Tr::tr("\"%1\" is not a pair of domains, such as staging.example.com=example.com.").arg(pair));
        if (map.m_targets.value(from, to) != to)
            return failure(Error::BadInput, Tr::tr("The domain %1 is mapped twice.").arg(from));
        map.m_targets.insert(from, to);
    }
    QStringList domains = map.m_targets.keys();
    std::ranges::sort(domains, std::greater(), &QString::size);
    for (QString &domain : domains)
        domain = QRegularExpression::escape(domain);
    map.m_pattern.setPattern(uR"((?<![\w-])(?:%1)(?![\w-]|\.\w))"_s.arg(domains.join(u'|')));
    return map;
}

QString DomainMap::apply(const QString &text) const
{
    if (isEmpty())
        return text;
    QString mapped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : m_pattern.globalMatch(text)) {
        mapped += text.mid(done, match.capturedStart() - done) + m_targets.value(match.captured());
        done = match.capturedEnd();
    }
    return mapped + text.mid(done);
}

QJsonValue DomainMap::applyWithin(const QJsonValue &value) const
{
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (QJsonValueRef item : items)
            item = applyWithin(item);
        return items;
    }
    if (value.isObject()) {
        QJsonObject members = value.toObject();
        for (QJsonValueRef member : members)
            member = applyWithin(member);
        return members;
    }
    return value.isString() ? apply(value.toString()) : value;
}

} // namespace gatehouse
