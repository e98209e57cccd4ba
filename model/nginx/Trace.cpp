#include "Trace.h"

#include <algorithm>

namespace gatehouse {

void Trace::doubt(const Phrase &why)
{
    outcome = Outcome::Unknown;
    status.reset();
    alternatives.clear();
    steps.append(why);
}

Phrase Trace::summary() const
{
    switch (outcome) {
    case Outcome::Proxied:
        if (hasBadCertificate)
            return Phrase::tr("proxied to Service %1 by %2, but clients refuse the certificate")
                .arg(service, owner->toString());
        return Phrase::tr("proxied to Service %1 by %2").arg(service, owner->toString());
    case Outcome::Returned:
        return Phrase::tr("%1 from NGINX itself").arg(Phrase::number(*status));
    case Outcome::Passthrough:
        return Phrase::tr("passed through to %1").arg(owner->toString());
    case Outcome::Split: {
        const auto isPlain = [this](const Trace &each) {
            return each.outcome == Outcome::Proxied && !each.hasBadCertificate
                   && each.owner == alternatives.front().owner;
        };
        const bool areAllPlain = std::ranges::all_of(alternatives, isPlain);
        Phrase all;
        for (const Trace &each : alternatives) {
            const Phrase percent = Phrase::number(each.share);
            const Phrase part = areAllPlain ? Phrase::tr("%1% to Service %2").arg(percent, each.service)
                                            : Phrase::tr("%1%: %2").arg(percent, each.summary());
            all = all.isEmpty() ? part : Phrase::tr("%1; %2").arg(all, part);
        }
        return areAllPlain ? Phrase::tr("proxied by %1: %2").arg(alternatives.front().owner->toString(), all) : all;
    }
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
    case Trace::Outcome::Returned:
        return u"returned"_s;
    case Trace::Outcome::Forbidden:
        return u"forbidden"_s;
    case Trace::Outcome::Passthrough:
        return u"passthrough"_s;
    case Trace::Outcome::Split:
        return u"split"_s;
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
