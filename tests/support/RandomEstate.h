#pragma once

#include "Analysis.h"

#include <QRandomGenerator>
#include <QStringList>

#include <functional>

namespace gatehouse::test {

/// Draws small estates whose few hosts, paths and names collide often, and requests to them.
class RandomEstate
{
public:
    explicit RandomEstate(quint32 seed) : m_random(seed) {}

    /// One YAML piece for each Ingress, Service and Secret. Every Ingress is dated.
    QStringList pieces();
    /// One Ingress with this name. With day 0 it has not been created yet.
    QString someIngress(const QString &name, int day);
    QString someUrl();
    /// More often than not, one near a route that is served.
    QString someUrlOf(const Analysis &analysis);
    /// Text made of whatever means something to NGINX's reader.
    QString hostileText();

    int below(int limit) { return m_random.bounded(limit); }
    QString oneOf(const QStringList &choices) { return choices[below(static_cast<int>(choices.size()))]; }

private:
    QRandomGenerator m_random;
};

/// Checks a property for a hundred seeds, the same ones on every run. An empty string is a pass.
bool holdsForSeeds(const std::function<QString(quint32 seed)> &counterexample, int count = 100);

} // namespace gatehouse::test
