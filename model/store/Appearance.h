#pragma once

#include "Result.h"

#include <QJsonValue>
#include <QString>

#include <utility>

namespace gatehouse {

/// How the user likes the program to look: language, theme, and the layout of the window. Every call reads the
/// file afresh. One that cannot be understood gives the defaults and is never overwritten.
class Appearance
{
public:
    static constexpr int formatVersion = 1;

    Appearance();
    explicit Appearance(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] QJsonValue value(const QString &key) const;
    [[nodiscard]] Result<void> setValue(const QString &key, const QJsonValue &value) const;

private:
    QString m_path;
};

} // namespace gatehouse
