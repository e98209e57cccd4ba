#pragma once

#include <QByteArray>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// An IPv4 or IPv6 network. A single address is one too.
class AddressRange
{
public:
    /// "10.0.0.0/8", "::1". As NGINX does, it drops the bits after the prefix.
    static std::optional<AddressRange> parse(const QString &text);
    /// Without a prefix length.
    static std::optional<AddressRange> parseAddress(const QString &text);
    /// Those of the texts that can be read.
    static QList<AddressRange> parseAll(const QStringList &texts);

    /// Without its prefix length, in the short form that NGINX writes.
    [[nodiscard]] QString address() const;
    [[nodiscard]] bool isV6() const { return m_bytes.size() > 4; }
    [[nodiscard]] bool contains(const AddressRange &other) const;
    [[nodiscard]] bool isWithin(const QList<AddressRange> &ranges) const;
    /// Whether the ranges hold all of its addresses between them.
    [[nodiscard]] bool isCoveredBy(const QList<AddressRange> &ranges) const;

private:
    [[nodiscard]] bool bitAt(int place) const;
    [[nodiscard]] AddressRange half(bool upper) const;

    QByteArray m_bytes;
    int m_prefixLength = 0;
};

/// Whether these texts hold every IPv4 address between them, which is how people write "everybody".
bool coversAllOfIpv4(const QStringList &ranges);

} // namespace gatehouse
