#include "AddressRange.h"

#include "Names.h"
#include "Tr.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <arpa/inet.h>
#include <array>
#include <optional>

namespace gatehouse {

std::optional<AddressRange> AddressRange::parseAddress(const QString &text)
{
    const bool isV6 = text.contains(u':');
    AddressRange range;
    range.m_bytes.resize(isV6 ? 16 : 4);
    range.m_prefixLength = isV6 ? 128 : 32;
    if (text.contains(QChar()) || inet_pton(isV6 ? AF_INET6 : AF_INET, qPrintable(text), range.m_bytes.data()) != 1)
        return std::nullopt;
    return range;
}

std::optional<AddressRange> AddressRange::parse(const QString &text)
{
    static const WholePattern digits(uR"(\d{1,3})"_s);
    auto range = parseAddress(text.section(u'/', 0, 0));
    if (!range || !text.contains(u'/'))
        return range;
    const QString length = text.section(u'/', 1);
    if (!digits.matches(length) || length.toInt() > range->m_prefixLength)
        return std::nullopt;
    range->m_prefixLength = length.toInt();
    return range;
}

QList<AddressRange> AddressRange::parseAll(const QStringList &texts)
{
    QList<AddressRange> ranges;
    for (const QString &text : texts) {
        if (const auto range = parse(text))
            ranges.append(*range);
    }
    return ranges;
}

QString AddressRange::address() const
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    return QString::fromLatin1(inet_ntop(isV6() ? AF_INET6 : AF_INET, m_bytes.constData(), text.data(), text.size()));
}

bool AddressRange::bitAt(int place) const
{
    return (static_cast<unsigned char>(m_bytes[place / 8]) & (0x80 >> (place % 8))) != 0;
}

bool AddressRange::contains(const AddressRange &other) const
{
    if (isV6() != other.isV6() || m_prefixLength > other.m_prefixLength)
        return false;
    for (int place = 0; place < m_prefixLength; ++place) {
        if (bitAt(place) != other.bitAt(place))
            return false;
    }
    return true;
}

bool AddressRange::isWithin(const QList<AddressRange> &ranges) const
{
    return std::ranges::any_of(ranges, [this](const AddressRange &range) { return range.contains(*this); });
}

AddressRange AddressRange::half(bool upper) const
{
    AddressRange part = *this;
    char &byte = part.m_bytes[m_prefixLength / 8];
    const int bit = 0x80 >> (m_prefixLength % 8);
    byte = static_cast<char>(upper ? byte | bit : byte & ~bit);
    ++part.m_prefixLength;
    return part;
}

bool AddressRange::isCoveredBy(const QList<AddressRange> &ranges) const
{
    if (isWithin(ranges))
        return true;
    QList<AddressRange> inner = ranges;
    inner.removeIf([this](const AddressRange &range) { return !contains(range); });
    return !inner.isEmpty() && half(false).isCoveredBy(inner) && half(true).isCoveredBy(inner);
}

bool coversAllOfIpv4(const QStringList &ranges)
{
    return AddressRange::parse(u"0.0.0.0/0"_s)->isCoveredBy(AddressRange::parseAll(ranges));
}

} // namespace gatehouse
