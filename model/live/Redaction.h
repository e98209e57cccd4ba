#pragma once

#include <QHash>
#include <QJsonObject>

namespace gatehouse {

/// Takes out of objects the values that Gatehouse reads but that may be passwords: environments, commands and
/// their arguments, and the headers of probes, in stored rollout plans too. Equal values get equal stand-ins,
/// so that a pod still matches its template. The key that makes them is random, and is kept nowhere.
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

    [[nodiscard]] QString standIn(const QString &value) const;
    [[nodiscard]] QJsonValue redacted(const QString &key, const QJsonValue &value, Place place) const;
    [[nodiscard]] QJsonValue annotation(const QString &name, const QString &text, Place place) const;

    QByteArray m_key;
    QHash<QString, QString> m_spared; ///< Arguments, and what is shown of them.
};

} // namespace gatehouse
