#include "Agreement.h"

#include "Masking.h"
#include "SecretStatus.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {
namespace {

Phrase describeServed(const Certificate &certificate)
{
    return Phrase::tr("the certificate %1 for %2, which ends %3")
        .arg(certificate.fingerprint.left(12),
             certificate.dnsNames.isEmpty() ? Phrase(certificate.subject) : Phrase::list(certificate.dnsNames),
             utcText(certificate.notAfter));
}

/// Without its login, parameters, query and fragment.
QByteArray withoutQuery(const QByteArray &url)
{
    static const QRegularExpression personal(uR"((?<=//)[^/?#]*@|[;?#].*)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
    return maskedUrl(QString::fromUtf8(url.left(2000)).remove(personal)).left(500).toUtf8();
}

/// A trace repeats the URL, in its steps too.
void maskUrlIn(Trace &trace)
{
    for (std::optional<QByteArray> *url : {&trace.redirect, &trace.upstreamUri, &trace.body}) {
        if (*url)
            *url = maskedUrl(QString::fromUtf8(**url)).toUtf8();
    }
    trace.steps.clear();
    std::ranges::for_each(trace.alternatives, maskUrlIn);
}

/// A backend may answer anything, so only what NGINX says in its place is a difference.
bool isBackendsAnswer(const PodAnswer &answer)
{
    return answer.status != 502 && answer.status != 504 && !answer.body.contains("<hr><center>nginx");
}

/// Nothing where the prediction leaves it open.
std::optional<bool> isAsPredicted(const Trace &predicted, const PodAnswer &answer)
{
    using enum Trace::Outcome;
    const bool isAnswered = answer.end == PodAnswer::End::Answered;
    switch (predicted.outcome) {
    case Unknown:
    case Passthrough:
        return std::nullopt;
    case Split: {
        bool isOpen = false;
        for (const Trace &share : predicted.alternatives) {
            const std::optional<bool> agrees = isAsPredicted(share, answer);
            if (agrees == true)
                return true;
            isOpen = isOpen || !agrees;
        }
        return isOpen ? std::nullopt : std::optional(false);
    }
    case Proxied:
        return isAnswered && isBackendsAnswer(answer);
    case HandshakeRejected:
        return answer.end == PodAnswer::End::NameRejected || answer.end == PodAnswer::End::TlsFailed;
    case Refused:
        return answer.end == PodAnswer::End::PortClosed;
    default:
        if (!predicted.status)
            return std::nullopt;
        // NGINX's code for closing without a word.
        if (predicted.status == 444)
            return answer.end == PodAnswer::End::Cut;
        return isAnswered && answer.status == predicted.status
               && (!predicted.redirect || predicted.redirect == answer.location);
    }
}

} // namespace

PodCheck::Handshake judgeHandshake(const Analysis &analysis, const Host &host, const Result<PodAnswer> &answer)
{
    if (!answer)
        return {.host = host.name, .remark = answer.error().message};
    const SecretStatus *secret = host.tls.secret ? analysis.secret(*host.tls.secret) : nullptr;
    const Certificate *expected = secret && host.tls.state == TlsState::Serving ? secret->certificate() : nullptr;
    const Phrase seen =
        answer->certificate ? Phrase::tr("it serves %1").arg(describeServed(*answer->certificate)) : answer->describe();
    PodCheck::Handshake handshake{.host = host.name, .served = answer->certificate, .remark = seen};
    if (host.tls.state == TlsState::HandshakeRejected) {
        handshake.agrees = answer->end == PodAnswer::End::NameRejected || answer->end == PodAnswer::End::TlsFailed;
        if (handshake.agrees == false)
            handshake.remark = Phrase::tr("%1, but should reject the handshake").arg(seen);
    } else if (expected) {
        handshake.agrees = answer->certificate && answer->certificate->fingerprint == expected->fingerprint;
        if (handshake.agrees == false)
            handshake.remark =
                Phrase::tr("%1, but Secret %2 holds %3").arg(seen, secret->key.toString(), describeServed(*expected));
    } else {
        handshake.remark = Phrase::tr("Certificates whose Secret is not visible were not compared.");
    }
    return handshake;
}

void judgeRequest(RequestCheck &check, const Result<PodAnswer> &answer)
{
    check.agrees = answer ? isAsPredicted(check.predicted, *answer) : std::nullopt;
    if (check.url.contains(hiddenMark))
        maskUrlIn(check.predicted);
    if (!answer) {
        check.remark = answer.error().message;
        return;
    }
    PodAnswer kept = *answer;
    kept.body.clear();
    kept.location = withoutQuery(kept.location);

    check.remark = kept.location.isEmpty()
                       ? kept.describe()
                       : Phrase::tr("%1, to %2").arg(kept.describe(), QString::fromUtf8(kept.location));
    const bool mayBeBackends = check.predicted.outcome == Trace::Outcome::Proxied && answer->status != 0;
    if (check.agrees == false && mayBeBackends)
        check.remark = Phrase::tr("%1 as NGINX does in place of a backend, but the prediction is: %2")
                           .arg(check.remark, check.predicted.summary());
    else if (check.agrees == false)
        check.remark = Phrase::tr("%1, but the prediction is: %2").arg(check.remark, check.predicted.summary());
    check.observed = kept;
}

} // namespace gatehouse
