#include "Host.h"
#include "LocationIndex.h"
#include "NginxPattern.h"
#include "RandomEstate.h"
#include "Route.h"
#include "Shared.h"
#include "Suite.h"

#include <QByteArray>
#include <QStringList>

namespace gatehouse::test {

class LocationIndexTest : public QObject
{
    Q_OBJECT

    static Host hostWith(const QStringList &patterns)
    {
        RouteGroup group;
        for (const QString &pattern : patterns) {
            Route &route = group.routes.emplace_back();
            route.path = pattern;
            route.match = Match::CaselessRegex;
            route.location = '^' + pattern;
        }
        Host host;
        host.setGroups({share(group)});
        return host;
    }

private slots:
    void missesNoPatternThatMatches()
    {
        int matches = 0;
        const auto missed = [&](quint32 seed) -> QString {
            RandomEstate random(seed);
            const auto textOf = [&](const QStringList &pieces) {
                QString text = "/";
                for (int count = random.below(6); count > 0; --count)
                    text += random.oneOf(pieces);
                return text;
            };
            QStringList patterns;
            for (int count = 0; count < 30; ++count)
                patterns.append(
                    textOf({"a",     "B", "/", "ab",    ".",     "\\.", "*",     "?",     "+",     "{0,2}",    "{", "|",
                            "(a|b)", "(", ")", "[a|(]", "[^]a]", "\\w", "\\x61", "(?!b)", "(?x) ", "\\Qa|\\E", "$"}));
            const Host host = hostWith(patterns);
            LocationIndex index(host.routes.pointers());
            for (int count = 0; count < 30; ++count) {
                const QByteArray uri = textOf({"a", "a", "b", "A", "/", ".", "{", "|"}).toUtf8();
                for (const Route &route : host.routes) {
                    if (index.patternOf(route).match(uri).kind != NginxPattern::Outcome::Matched)
                        continue;
                    ++matches;
                    if (!index.candidatesFor(uri).contains(&route) || !uri.toLower().startsWith(literalStartOf(route)))
                        return route.location + " matches " + uri;
                }
            }
            return {};
        };
        QVERIFY(holdsForSeeds(missed));
        QVERIFY(matches > 1000);
    }

    void offersOneOfAThousandSimilarPatterns()
    {
        for (const QString form : {"/p%1/.*", "/(en|de)/p%1/.*", "/.*/p%1/[0-9]+/index\\.html$"}) {
            QStringList patterns;
            for (int number = 0; number < 1000; ++number)
                patterns.append(form.arg(number));
            const Host host = hostWith(patterns);
            QCOMPARE(LocationIndex(host.routes.pointers()).candidatesFor("/en/p77/1/index.html"),
                     QList{&host.routes[77]});
        }
    }
};

GATEHOUSE_SUITE(LocationIndexTest)

} // namespace gatehouse::test

#include "LocationIndexTest.moc"
