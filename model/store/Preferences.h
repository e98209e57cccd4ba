#pragma once

#include "Object.h"
#include "Result.h"

#include <QJsonObject>

namespace gatehouse {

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
    [[nodiscard]] Result<void> saveControllerSettings(const QString &context, const StringMap &settings) const;

private:
    [[nodiscard]] Result<QJsonObject> load() const;

    QString m_path;
};

} // namespace gatehouse
