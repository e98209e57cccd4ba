#include "HttpRequest.h"

#include "AddressRange.h"
#include "Masking.h"
#include "Names.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QRegularExpression>

#include <algorithm>
#include <cctype>
#include <optional>

namespace gatehouse {
namespace {

std::optional<QByteArray> decodedOnce(const QByteArray &path)
{
    QByteArray decoded;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (path[at] != '%') {
            decoded += path[at];
            continue;
        }
        const QByteArray digits = path.mid(at + 1, 2);
        if (digits.size() < 2 || digits == "00"
            || !std::ranges::all_of(digits, [](unsigned char digit) { return std::isxdigit(digit) != 0; }))
            return std::nullopt;
        decoded += QByteArray::fromHex(digits);
        at += 2;
    }
    return decoded;
}

} // namespace

Result<HttpRequest> HttpRequest::fromUrl(const QString &url, const QStringList &headerLines)
{
    static const WholePattern parts(
        uR"((?i)(?:(https?)://)?((\[[^\]/]*\]|[^/?#:@\s]+)(?::(\d{1,5}))?)([/?][^#]*)?(?:#.*)?)"_s);
    const auto match = parts.match(url);
    if (!match.hasMatch() || match.captured(4).toInt() > 65535)
        return failure(Error::BadInput,
                       Tr::tr("\"%1\" is not a URL such as https://cafe.example.com/tea.").arg(maskedUrl(url)));
    HttpRequest request{
        .isTls = match.captured(1).size() == 5, .serverName = match.captured(3), .target = match.captured(5).toUtf8()};
    request.port = match.hasCaptured(4) ? match.captured(4).toInt() : request.isTls ? 443 : 80;
    if (!request.target.startsWith('/'))
        request.target.prepend('/');
    request.headers["host"] = match.captured(2).toUtf8();
    for (const QString &line : headerLines) {
        const qsizetype colon = line.indexOf(u':');
        if (colon < 1)
            return failure(Error::BadInput, Tr::tr("\"%1\" is not a header such as \"X-Forwarded-Proto: http\".")
                                                .arg(line.contains(u' ') ? line.section(u' ', 0, 0) + u" …"_s : line));
        const QByteArray name = line.left(colon).trimmed().toLower().toUtf8();
        QByteArray &value = request.headers[name];
        // NGINX joins the values of a header that is repeated.
        if (name != "host" && !value.isEmpty())
            value += name == "cookie" ? "; " : ", ";
        else
            value.clear();
        value += line.mid(colon + 1).trimmed().toUtf8();
    }
    return request;
}

Result<HttpRequest> HttpRequest::sentAs(const QString &methodName, const QString &address) const
{
    static const WholePattern token(u"[-_A-Za-z]*"_s);
    if (!token.matches(methodName))
        return failure(Error::BadInput, Tr::tr("\"%1\" is not a method such as GET or POST.").arg(methodName));
    if (!address.isEmpty() && !AddressRange::parseAddress(address))
        return failure(Error::BadInput, Tr::tr("\"%1\" is not an IP address such as 203.0.113.7.").arg(address));
    HttpRequest request = *this;
    if (!methodName.isEmpty())
        request.method = methodName.toUpper().toLatin1();
    request.client = address;
    return request;
}

QString HttpRequest::hostName() const
{
    static const QRegularExpression dotAndPort(uR"(\.?(:\d*)?$)"_s);
    const QString host = QString::fromUtf8(headers["host"]).toLower();
    return host.left(host.indexOf(dotAndPort));
}

tl::expected<QByteArray, Phrase> HttpRequest::uri() const
{
    if (std::ranges::any_of(target, [](unsigned char byte) { return byte <= ' ' || byte == 0x7f; }))
        return tl::unexpected(Phrase::tr("it has a raw space or control character"));
    if (hostName().isEmpty() || headers["host"].contains("..") || headers["host"].contains('/'))
        return tl::unexpected(Phrase::tr("its Host is not a host name"));
    const auto decoded = decodedOnce(path());
    if (!decoded)
        return tl::unexpected(Phrase::tr("its path has %00, or a percent sign without two hex digits"));
    const QByteArrayList segments = decoded->split('/');
    QByteArrayList kept;
    for (const QByteArray &segment : segments) {
        if (segment == ".." && kept.isEmpty())
            return tl::unexpected(Phrase::tr("its path climbs above the root"));
        if (segment == "..")
            kept.removeLast();
        else if (!segment.isEmpty() && segment != ".")
            kept.append(segment);
    }
    if (segments.last().isEmpty() || segments.last() == "." || segments.last() == "..")
        kept.append(QByteArray());
    return '/' + kept.join('/');
}

QByteArray escapeUri(const QByteArray &text, UriPart part)
{
    const QByteArrayView special =
        part == UriPart::Path ? QByteArrayView("`|\"#%<>?\\^{}") : QByteArrayView("`|\"#%<>?\\^{}&+;");
    QByteArray escaped;
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        escaped += code <= ' ' || code >= 0x7f || special.contains(byte) ? '%' + QByteArray(1, byte).toHex().toUpper()
                                                                         : QByteArray(1, byte);
    }
    return escaped;
}

} // namespace gatehouse
