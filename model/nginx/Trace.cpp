#include "Trace.h"

#include <algorithm>

namespace gatehouse {

void Trace::doubt(const Phrase &why)
{
    outcome = Outcome::Unknown;
    status.reset();
    steps.append(why);
}

Phrase Trace::summary() const
{
    switch (outcome) {
    case Outcome::Proxied:
        if (hasBadCertificate)
            return Phrase::tr("proxied to Service %1 by Ingress %2, but clients refuse the certificate")
                .arg(service, ingress->toString());
        return Phrase::tr("proxied to Service %1 by Ingress %2").arg(service, ingress->toString());
    case Outcome::Redirect:
        return Phrase::tr("%1 to %2").arg(Phrase::number(*status), QString::fromUtf8(*redirect));
    case Outcome::HandshakeRejected:
        return Phrase::tr("the TLS handshake fails");
    case Outcome::Refused:
        return Phrase::tr("the connection is refused");
    case Outcome::Unknown:
        return Phrase::tr("not known");
    default:
        return Phrase::number(*status);
    }
}

QString nameOf(Trace::Outcome outcome)
{
    switch (outcome) {
    case Trace::Outcome::Proxied:
        return u"proxied"_s;
    case Trace::Outcome::Redirect:
        return u"redirect"_s;
    case Trace::Outcome::NoEndpoints:
        return u"no-endpoints"_s;
    case Trace::Outcome::NotFound:
        return u"not-found"_s;
    case Trace::Outcome::Unauthorized:
        return u"unauthorized"_s;
    case Trace::Outcome::Error:
        return u"error"_s;
    case Trace::Outcome::HandshakeRejected:
        return u"handshake-rejected"_s;
    case Trace::Outcome::Refused:
        return u"refused"_s;
    case Trace::Outcome::Unknown:
        return u"unknown"_s;
    }
    Q_UNREACHABLE();
}

QList<Phrase> messagesOf(const QList<Finding> &findings, std::initializer_list<Code> codes)
{
    QList<Phrase> messages;
    for (const Finding &finding : findings) {
        if (std::ranges::find(codes, finding.code) != codes.end())
            messages.append(finding.message());
    }
    return messages;
}

} // namespace gatehouse
