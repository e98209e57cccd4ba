#include "YamlScalar.h"

#include "Names.h"
#include "Tr.h"

#include <QHash>
#include <QLocale>
#include <QString>

#include <array>
#include <cmath>

namespace gatehouse {
namespace {

std::optional<QByteArray> resolveWord(const QByteArray &text)
{
    static const QHash<QByteArray, QByteArray> words = [] {
        QHash<QByteArray, QByteArray> all;
        const auto add = [&](const QByteArray &json, const QByteArray &spellings) {
            for (const QByteArray &spelling : spellings.split(' '))
                all.insert(spelling, json);
        };
        add("null", " ~ null Null NULL");
        add("true", "y Y yes Yes YES on On ON true True TRUE");
        add("false", "n N no No NO off Off OFF false False FALSE");
        return all;
    }();
    const auto found = words.constFind(text);
    return found == words.cend() ? std::nullopt : std::optional(*found);
}

std::optional<QByteArray> resolveInteger(const QString &text)
{
    static const WholePattern integer(u"([-+]?)(?:0[xX]([0-9a-fA-F]+)|0[bB]([01]+)|0[oO]?([0-7]+)|(0|[1-9][0-9]*))"_s);
    constexpr std::array bases{16, 2, 8, 10};
    const auto match = integer.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const int group = match.lastCapturedIndex();
    bool fits = false;
    const quint64 value = match.captured(group).toULongLong(&fits, bases.at(group - 2));
    if (!fits)
        return std::nullopt;
    return (match.captured(1) == u'-' && value != 0 ? "-" : "") + QByteArray::number(value);
}

std::optional<QByteArray> resolveFloat(const QString &text)
{
    static const WholePattern number(uR"([-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?)"_s);
    if (!number.matches(text))
        return std::nullopt;
    const double value = text.toDouble();
    if (!std::isfinite(value))
        return std::nullopt;
    // Go writes 80.0 as 80, which an integer field then accepts.
    const bool isWhole = value == std::trunc(value) && std::abs(value) < 1e18;
    return isWhole ? QByteArray::number(static_cast<qint64>(value))
                   : QByteArray::number(value, 'g', QLocale::FloatingPointShortest);
}

} // namespace

std::optional<QByteArray> resolvePlainScalar(const QByteArray &text)
{
    if (text.size() <= 5) {
        if (auto word = resolveWord(text))
            return word;
    }
    if (!QByteArrayView("+-.0123456789").contains(text.front()))
        return std::nullopt;
    const QString digits = QString::fromUtf8(text).remove(u'_');
    if (auto integer = resolveInteger(digits))
        return integer;
    return resolveFloat(digits);
}

QByteArray jsonQuoted(QByteArrayView text)
{
    QByteArray quoted;
    quoted.reserve(text.size() + 2);
    quoted += '"';
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            quoted.append('\\').append(byte);
        else if (byte == '\n')
            quoted += "\\n";
        else if (static_cast<unsigned char>(byte) < 0x20 || byte == 0x7f)
            quoted += "\\u00" + QByteArray(1, byte).toHex();
        else
            quoted += byte;
    }
    return quoted + '"';
}

} // namespace gatehouse
