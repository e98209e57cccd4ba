#include "PodRequest.h"

#include "TlsClient.h"
#include "Tunnel.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype longestPodHead = 65536;
constexpr qsizetype longestPodBody = qsizetype(16) << 20;
/// Enough to hold one of NGINX's own error pages.
constexpr qsizetype startOfPodBody = 1024;
constexpr qsizetype kubeletBody = 10240;

bool breaksTheLine(const QByteArray &text)
{
    return std::ranges::any_of(text, [](char byte) { return static_cast<uchar>(byte) < ' ' && byte != '\t'; });
}

bool isWellFormed(const PodRequest &request)
{
    return !breaksTheLine(request.target) && !request.target.contains(' ')
           && std::ranges::none_of(request.headers,
                                   [](const auto &header) { return breaksTheLine(header.first + header.second); });
}

QByteArray wireFormOf(const PodRequest &request)
{
    QByteArray text = "GET " + request.target + " HTTP/" + request.version + "\r\n";
    for (const auto &[name, value] : request.headers)
        text += name + ": " + value + "\r\n";
    return text + "Connection: close\r\n\r\n";
}

QByteArray headerIn(const QByteArray &head, const QByteArray &lowerName)
{
    const qsizetype start = head.toLower().indexOf('\n' + lowerName + ':');
    return start < 0 ? QByteArray() : head.mid(start + lowerName.size() + 2).split('\n').first().trimmed();
}

/// It deletes itself when it has called back.
class Exchange : public QObject
{
public:
    Exchange(PodRequest request, Callback<PodAnswer> done, QObject *owner)
        : QObject(owner), m_request(std::move(request)), m_done(std::move(done))
    {
        connect(&m_tunnel, &Tunnel::opened, this, &Exchange::begin);
        connect(&m_tunnel, &Tunnel::received, this, &Exchange::takeBytes);
        connect(&m_tunnel, &Tunnel::ended, this, &Exchange::takeEnd);
    }

    void start(ApiClient &client) { client.open(m_tunnel, m_request.pod, m_request.port); }

private:
    using Aim = PodRequest::Aim;
    using End = PodAnswer::End;

    void begin()
    {
        m_clock.start();
        // The runtime says nothing when it has connected, but is quick to say that it could not.
        if (m_request.aim == Aim::Connection) {
            QTimer::singleShot(1500ms, this, [this] { conclude(End::Answered); });
            return;
        }
        QTimer::singleShot(m_request.timeout, Qt::PreciseTimer, this,
                           [this] { conclude(hasEnoughAtTheEnd() ? End::Answered : End::TimedOut); });
        if (m_request.speaksProxyProtocol)
            m_tunnel.send("PROXY TCP4 127.0.0.1 127.0.0.1 1 " + QByteArray::number(m_request.port) + "\r\n");
        if (m_request.isTls)
            m_tunnel.send(m_tls.emplace(m_request.serverName).takeOutput());
        else
            m_tunnel.send(wireFormOf(m_request));
    }

    void takeBytes(const QByteArray &bytes)
    {
        if (m_request.aim == Aim::Connection)
            conclude(End::Answered);
        else if (m_tls)
            takeEncrypted(*m_tls, bytes);
        else
            takePlain(bytes);
    }

    void takeEncrypted(TlsClient &tls, const QByteArray &bytes)
    {
        const QByteArray plain = tls.decrypt(bytes);
        if (tls.state() == TlsClient::State::Open && !std::exchange(m_hasShakenHands, true)) {
            m_answer.certificate = tls.certificate();
            if (m_request.aim == Aim::Handshake) {
                m_tunnel.send(tls.takeOutput());
                conclude(End::Answered);
                return;
            }
            tls.encrypt(wireFormOf(m_request));
        }
        m_tunnel.send(tls.takeOutput());
        takePlain(plain);
        m_answer.tlsFault = tls.fault();
        if (tls.state() == TlsClient::State::NameRejected)
            conclude(End::NameRejected);
        else if (tls.state() == TlsClient::State::Failed)
            conclude(End::TlsFailed);
        else if (tls.state() == TlsClient::State::Closed)
            takeEnd(QString());
    }

    void takePlain(const QByteArray &bytes)
    {
        m_answer.body += bytes;
        // An answer of 1xx is followed by another.
        while (m_answer.status < 200) {
            if (!takeHead())
                return;
        }
        const bool wantsAll = m_request.aim == Aim::Body;
        const qsizetype start = m_answer.status < 300 ? 0 : startOfPodBody;
        const qsizetype wanted = wantsAll ? longestPodBody : needsStartOfBody() ? kubeletBody : start;
        if (wantsAll && m_answer.body.size() > longestPodBody)
            conclude(End::Cut);
        else if (m_answer.body.size() >= std::min(wanted, m_length.value_or(wanted)))
            conclude(End::Answered);
    }

    /// Moves one whole head out of the body, if there is one.
    bool takeHead()
    {
        static const QRegularExpression headOfAnswer(uR"((?s)^HTTP/1\.\d ([1-9]\d\d).*?\n\r?\n)"_s);
        const QByteArray &unread = m_answer.body;
        const QRegularExpressionMatch match = headOfAnswer.match(QString::fromLatin1(unread.left(longestPodHead)));
        if (!match.hasMatch()) {
            if (!QByteArrayView("HTTP/1.").startsWith(unread.left(7)) || unread.size() > longestPodHead)
                conclude(End::NotHttp);
            return false;
        }
        const QByteArray head = unread.left(match.capturedLength());
        m_answer.body.remove(0, head.size());
        m_answer.status = match.captured(1).toInt();
        m_answer.location = headerIn(head, "location");
        m_answer.took = std::chrono::milliseconds(m_clock.elapsed());
        if (const QByteArray length = headerIn(head, "content-length"); !length.isEmpty())
            m_length = length.toLongLong();
        return true;
    }

    [[nodiscard]] bool needsStartOfBody() const { return m_request.readsAsKubelet && m_length; }
    [[nodiscard]] bool hasEnoughAtTheEnd() const
    {
        return m_answer.status >= 200 && m_request.aim != Aim::Body && !needsStartOfBody();
    }

    void takeEnd(const Result<QString> &outcome)
    {
        const QString complaint = outcome.value_or(QString());
        const auto says = [&complaint](QLatin1StringView words) {
            return complaint.contains(words, Qt::CaseInsensitive);
        };
        if (hasEnoughAtTheEnd()) {
            conclude(End::Answered);
            return;
        }
        if (!outcome)
            finish(failure(outcome));
        else if (says("connection refused"_L1))
            conclude(End::PortClosed);
        else if (!complaint.isEmpty() && !says("connection reset"_L1) && !says("broken pipe"_L1))
            finish(failure(Error::Unreachable, Tr::tr("The pod's runtime says: %1").arg(complaint)));
        else if (m_request.aim == Aim::Connection || (m_answer.status >= 200 && !m_length))
            conclude(End::Answered);
        else
            conclude(End::Cut);
    }

    void conclude(End end)
    {
        m_answer.end = end;
        m_answer.time = QDateTime::currentDateTimeUtc();
        if (m_answer.status == 0 && m_request.aim != Aim::Connection)
            m_answer.took = std::chrono::milliseconds(m_clock.elapsed());
        finish(m_answer);
    }

    void finish(const Result<PodAnswer> &outcome)
    {
        // The callback may delete the owner, so it is not called from within this object.
        if (auto done = std::exchange(m_done, nullptr)) {
            QTimer::singleShot(0, parent(), [done, outcome] { done(outcome); });
            m_tunnel.disconnect(this);
            deleteLater();
        }
    }

    const PodRequest m_request;
    Callback<PodAnswer> m_done;
    Tunnel m_tunnel;
    std::optional<TlsClient> m_tls;
    bool m_hasShakenHands = false;
    QElapsedTimer m_clock;
    std::optional<qsizetype> m_length;
    PodAnswer m_answer;
};

} // namespace

Phrase PodAnswer::describe() const
{
    switch (end) {
    case End::Answered:
        return status == 0 ? Phrase::tr("it took the connection")
                           : Phrase::tr("it answered %1").arg(Phrase::number(status));
    case End::PortClosed:
        return Phrase::tr("the port is closed on the pod's loopback address");
    case End::NameRejected:
        return Phrase::tr("it rejected the TLS handshake for this host");
    case End::TlsFailed:
        return Phrase::tr("TLS failed: %1").arg(tlsFault);
    case End::Cut:
        return Phrase::tr("it closed the connection without a whole answer");
    case End::NotHttp:
        return Phrase::tr("its answer is not HTTP/1");
    case End::TimedOut:
        return Phrase::tr("it did not answer in time");
    }
    Q_UNREACHABLE();
}

void askPod(ApiClient &client, const PodRequest &request, QObject *owner, const Callback<PodAnswer> &done)
{
    if (isWellFormed(request))
        (new Exchange(request, done, owner))->start(client);
    else
        done(failure(Error::BadInput, Tr::tr("The request's path or a header holds a control character.")));
}

} // namespace gatehouse
