#include "RoutePath.h"

#include "Tr.h"

#include <QList>
#include <QString>

#include <utility>

namespace gatehouse {

RoutePath::RoutePath(const QString &written) : text(written)
{
    static const QList<std::pair<QString, Match>> modifiers{{u"~*"_s, Match::CaselessRegex},
                                                            {u"~"_s, Match::Regex},
                                                            {u"^~"_s, Match::LongestPrefix},
                                                            {u"="_s, Match::Exact}};
    for (const auto &[sign, meaning] : modifiers) {
        if (!written.startsWith(sign))
            continue;
        match = meaning;
        modifier = sign;
        qsizetype start = sign.size();
        while (start < written.size() && written[start].isSpace())
            ++start;
        text = written.mid(start);
        return;
    }
}

QString comparedPathOf(const SpecNode &route, const Release &release)
{
    const QString written = route[u"path"].text();
    return release.has(Behaviour::NormalisesModifiers) ? RoutePath(written).normalised() : written;
}

} // namespace gatehouse
