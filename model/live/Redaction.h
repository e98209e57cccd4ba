#pragma once

#include <QByteArray>
#include <QHash>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>

namespace gatehouse {

/// Applies the masking rule to the objects of a snapshot. Of environments, commands and arguments it keeps even less,
/// since all that is read of them is whether a pod still matches its template: equal values get equal stand-ins. The
/// key that makes those is random, and is kept nowhere.
class Redaction
{
public:
    Redaction();

    /// Spares as little of a workload's arguments as it takes to tell whether it is the controller, and how
    /// that is set up.
    void spareControllerArguments(const QJsonObject &workload);
    [[nodiscard]] QJsonObject of(const QJsonObject &object) const;

private:
    enum class Place { Object, StoredTemplate };

    [[nodiscard]] QString keyedStandIn(const QString &value) const;
    [[nodiscard]] QJsonValue redacted(const QString &key, const QJsonValue &value, Place place) const;
    [[nodiscard]] QJsonValue annotation(const QString &name, const QString &text, Place place) const;

    QByteArray m_key;
    QHash<QString, QString> m_spared; ///< Arguments, and what is shown of them.
};

} // namespace gatehouse
