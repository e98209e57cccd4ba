#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QByteArrayView>
#include <QStringList>

#include <memory>
#include <optional>

struct pcre2_real_code_8;

namespace gatehouse {

/// A regular expression as NGINX has it: PCRE2 on bytes, so "." matches only half of "é".
class NginxPattern
{
public:
    struct Outcome {
        enum Kind { Missed, Matched, GaveUp };

        Kind kind = Missed;
        QByteArrayList captures; ///< The whole match first. An unset group is empty.
    };

    explicit NginxPattern(const QString &pattern, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);

    /// PCRE2's own words, or empty if it compiles.
    [[nodiscard]] const QString &error() const { return m_error; }
    /// It gives up where a pattern would take too long.
    [[nodiscard]] Outcome match(QByteArrayView subject) const;
    /// False only where no subject that starts with this text can match from its beginning.
    [[nodiscard]] bool mayMatchFrom(QByteArrayView start) const;
    /// The number of the group with this name, or 0.
    [[nodiscard]] int groupNamed(const QByteArray &name) const;

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    QString m_error;
};

} // namespace gatehouse
