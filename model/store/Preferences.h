#pragma once

#include "Object.h"
#include "Result.h"

#include <QByteArray>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>
#include <utility>

namespace gatehouse {

/// What the user has chosen for one context, beside the controller's settings.
struct ContextProfile {
    QStringList namespaces; ///< Those that its window shows. Empty: all.
    QString word;           ///< "PRODUCTION".
    QString colour;         ///< One of colours(); empty for the first.
    bool alwaysAudit = false;
    bool isPinned = false; ///< The window opens it at every start.

    static const QStringList &colours();
    bool operator==(const ContextProfile &) const = default;
};

/// The public part of a connection that is in no kubeconfig.
struct SavedConnection {
    QString name;
    QString server;
    QByteArray authorities;  ///< PEM.
    QByteArray certificates; ///< PEM. Empty with a token.
};

/// The user's settings file. Every call reads it afresh, so several windows can share it, and a write
/// keeps whatever else it holds. A file that cannot be understood is reported and never overwritten.
class Preferences
{
public:
    static constexpr int formatVersion = 1;

    Preferences() : m_path(defaultPath()) {}
    explicit Preferences(QString path) : m_path(std::move(path)) {}
    static QString defaultPath();

    /// The controller settings that the user has overridden for a context, by flag name.
    [[nodiscard]] Result<StringMap> controllerSettings(const QString &context) const;
    /// Saves how `settings` differs from `before`, and keeps what others have saved meanwhile.
    [[nodiscard]] Result<void> saveControllerSettings(const QString &context, const StringMap &settings,
                                                      const StringMap &before = {}) const;

    [[nodiscard]] Result<QMap<QString, ContextProfile>> profiles() const;
    [[nodiscard]] Result<ContextProfile> profile(const QString &context) const;
    /// Changes the profile as it is in the file at that moment, so that two edits at once both count.
    [[nodiscard]] Result<ContextProfile> editProfile(const QString &context,
                                                     const std::function<void(ContextProfile &)> &change) const;

    /// For each vcluster of a host's context, by namespace and name, the context that leads into it.
    [[nodiscard]] Result<QMap<ObjectKey, QString>> pairings(const QString &context) const;
    /// An empty virtual context takes the pairing away.
    [[nodiscard]] Result<void> savePairing(const QString &context, const ObjectKey &vcluster,
                                           const QString &virtualContext) const;

    [[nodiscard]] Result<QList<SavedConnection>> connections() const;
    [[nodiscard]] Result<void> addConnection(const SavedConnection &connection) const;
    [[nodiscard]] Result<void> removeConnection(const QString &name) const;

private:
    [[nodiscard]] Result<QJsonObject> load() const;
    /// Changes one named entry of a section. An entry that is left empty is removed.
    [[nodiscard]] Result<void> edit(const QString &section, const QString &name,
                                    const std::function<Result<void>(QJsonObject &)> &change) const;

    QString m_path;
};

} // namespace gatehouse
