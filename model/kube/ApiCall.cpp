#include "ApiCall.h"

#include "Masking.h"
#include "YamlReader.h"

#include <QByteArrayList>
#include <QFile>
#include <QHash>
#include <QIODevice>
#include <QJsonDocument>
#include <QLibraryInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QNetworkRequest>
#include <QRegularExpression>
#include <QSslError>
#include <QStringList>
#include <QUrl>
#include <QVersionNumber>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// Qt sends a request up to four times when a connection closes without a reply, unless it cannot
/// rewind the body.
class OneWayBody : public QIODevice
{
public:
    OneWayBody(QByteArray bytes, QObject *parent) : QIODevice(parent), m_rest(std::move(bytes))
    {
        QIODevice::open(ReadOnly);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_rest.size() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char *data, qint64 room) override
    {
        if (m_rest.isEmpty())
            return -1;
        const qint64 count = std::min<qint64>(room, m_rest.size());
        std::copy_n(m_rest.constData(), count, data);
        m_rest.remove(0, count);
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_rest;
};

QByteArray authorizationOf(const Connection &connection)
{
    constexpr qint64 longestToken = qint64(1) << 20;
    const Credentials &credentials = connection.credentials;
    QByteArray token;
    QFile file(connection.tokenFile);
    if (!connection.tokenFile.isEmpty() && file.open(QIODevice::ReadOnly))
        token = file.read(longestToken).trimmed();
    if (token.isEmpty())
        token = credentials.token.reveal();

    if (!token.isEmpty())
        return "Bearer " + token;
    if (!credentials.basic.isEmpty())
        return "Basic " + credentials.basic.reveal().toBase64();
    return {};
}

Result<void> addIdentity(QNetworkRequest &request, const Connection &connection)
{
    QList<std::pair<QByteArray, QByteArray>> headers{{"Impersonate-User", connection.impersonatedUser.toUtf8()}};
    // Like kubectl, never send a token in the clear.
    if (connection.server.scheme() == "https"_L1)
        headers.append({"Authorization", authorizationOf(connection)});
    for (const auto &[name, value] : connection.impersonatedTraits)
        headers.append({name, value.toUtf8()});
    for (const auto &[name, value] : std::as_const(headers)) {
        if (std::ranges::any_of(value, [](char byte) { return static_cast<uchar>(byte) < ' '; }))
            return failure(Error::BadInput,
                           Tr::tr("The context %1 cannot be used: its %2 header would hold a control character.")
                               .arg(connection.context, QString::fromLatin1(name)));
        // Qt has no call that repeats a header, but before 6.7 it sends a value as it stands.
        if (request.hasRawHeader(name) && QLibraryInfo::version() >= QVersionNumber(6, 7))
            return failure(Error::BadInput, Tr::tr("With this release of Qt, the header %1 can have only one value.")
                                                .arg(QString::fromLatin1(name)));
        if (value.isEmpty())
            continue;
        if (request.hasRawHeader(name))
            request.setRawHeader(name, request.rawHeader(name) + "\r\n" + name + ": " + value);
        else
            request.setRawHeader(name, value);
    }
    return {};
}

/// Each warning is `299 - "text"`, and Qt joins those of one reply with commas.
QStringList warningsIn(const QByteArray &header)
{
    static const QRegularExpression warning(uR"re(299 \S+ "((?:[^"\\]++|\\.)*+)")re"_s);
    static const QRegularExpression escaped(uR"(\\(.))"_s);
    QStringList texts;
    for (const QRegularExpressionMatch &match : warning.globalMatch(QString::fromUtf8(header)))
        texts.append(match.captured(1).replace(escaped, uR"(\1)"_s));
    return texts;
}

} // namespace

ApiCall::ApiCall(Request request, Delivery delivery)
    : m_request(std::move(request)), m_delivery(delivery), m_silence(new QTimer(this))
{
    m_silence->setTimerType(Qt::PreciseTimer);
    m_silence->setInterval(m_request.patience);
    connect(m_silence, &QTimer::timeout, this,
            [this] { end(unreachable(Tr::tr("no answer for %1 s").arg(m_request.patience.count() / 1000))); });
}

ApiCall::~ApiCall()
{
    if (!m_reply)
        return;
    m_reply->disconnect(this);
    m_reply->abort();
    delete m_reply;
}

Result<QNetworkRequest> ApiCall::networkRequest() const
{
    const Connection &connection = m_channel->connection;
    QUrl url = connection.server.adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u'/' ? QString() : url.path()) + m_request.path);
    QByteArrayList query;
    for (const auto &[name, value] : m_request.query)
        query.append(name.toLatin1() + '=' + QUrl::toPercentEncoding(value));
    if (!query.isEmpty())
        url.setQuery(QString::fromLatin1(query.join('&')));

    QNetworkRequest request(url);
    request.setSslConfiguration(m_channel->tls);
    request.setPeerVerifyName(connection.tlsServerName);
    // Qt's HTTP/2 hangs after a 401 or a GOAWAY, and its redirects would carry the token to another host.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // For Qt's own user agent the server pretty-prints, at twice the size.
    request.setRawHeader("User-Agent", "gatehouse/" GATEHOUSE_VERSION);
    request.setRawHeader("Accept", m_request.accept);
    // With this header set, Qt leaves the unpacking to us.
    request.setRawHeader("Accept-Encoding", connection.compresses ? "gzip" : "identity");
    return addIdentity(request, connection).map([&] { return request; });
}

void ApiCall::start(std::shared_ptr<const Channel> channel, std::shared_ptr<QNetworkAccessManager> manager)
{
    const bool isRejectedAlready = m_rejection && channel->connection.credentials == m_channel->connection.credentials;
    m_gzip.reset();
    delete std::exchange(m_reply, nullptr);
    m_body.clear();
    m_channel = std::move(channel);
    const auto prepared = isRejectedAlready ? tl::unexpected(*m_rejection) : networkRequest();
    if (!prepared) {
        end(failure(prepared));
        return;
    }
    transmit(*prepared, std::move(manager));
    m_silence->start();
}

void ApiCall::transmit(const QNetworkRequest &prepared, std::shared_ptr<QNetworkAccessManager> manager)
{
    m_manager = std::move(manager);
    QNetworkRequest request = prepared;
    if (m_request.method == "GET") {
        m_reply = m_manager->get(request);
    } else {
        request.setHeader(QNetworkRequest::ContentTypeHeader, m_request.contentType);
        request.setHeader(QNetworkRequest::ContentLengthHeader, m_request.body.size());
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        m_reply = m_manager->sendCustomRequest(request, m_request.method, new OneWayBody(m_request.body, this));
    }
    // Without a limit, Qt holds all that a fast server sends ahead of the parser.
    m_reply->setReadBufferSize(qint64(1) << 20);
    connect(m_reply, &QNetworkReply::sslErrors, this, [this](const QList<QSslError> &errors) {
        if (m_channel->canIgnore(errors, m_reply->sslConfiguration().peerCertificateChain()))
            m_reply->ignoreSslErrors(errors);
    });
    connect(m_reply, &QNetworkReply::metaDataChanged, this, [this] {
        if (isSuccess())
            emit opened();
    });
    connect(m_reply, &QNetworkReply::readyRead, this, &ApiCall::drain);
    connect(m_reply, &QNetworkReply::finished, this, &ApiCall::finish);
}

int ApiCall::status() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void ApiCall::drain()
{
    // The buffer is reused. A new one for each chunk would fragment the heap between the decoded objects.
    constexpr qint64 chunkSize = qint64(1) << 16;
    m_silence->start();
    if (!m_gzip && m_reply->rawHeader("Content-Encoding").compare("gzip", Qt::CaseInsensitive) == 0)
        m_gzip.emplace(*m_reply);
    while (m_reply->isOpen()) {
        m_chunk.resize(chunkSize);
        const qint64 size = m_gzip ? m_gzip->read(m_chunk.data(), chunkSize) : m_reply->read(m_chunk.data(), chunkSize);
        if (m_gzip && size < 0) {
            end(unreachable(Tr::tr("its compressed answer is damaged or cut off")));
            return;
        }
        m_chunk.resize(std::max<qint64>(size, 0));
        if (m_chunk.isEmpty())
            return;
        if (m_delivery == Delivery::Streamed && isSuccess()) {
            emit received(m_chunk);
            continue;
        }
        m_body.append(m_chunk);
        if (m_body.size() > maxObjectBytes) {
            end(unreachable(Tr::tr("its answer is larger than %1 MiB").arg(maxObjectBytes >> 20)));
            return;
        }
    }
}

void ApiCall::finish()
{
    drain();
    if (m_hasEnded)
        return;
    for (const QString &text : warningsIn(m_reply->rawHeader("Warning")))
        emit warned(text);
    if (status() != 0 && !isSuccess())
        pauseOrEnd();
    else if (m_reply->error() == QNetworkReply::ContentReSendError)
        end(unreachable(Tr::tr("the connection closed before an answer came")));
    else if (m_reply->error() != QNetworkReply::NoError)
        end(unreachable(m_reply->errorString()));
    else if (m_gzip && !m_gzip->isWhole())
        end(unreachable(Tr::tr("its compressed answer is damaged or cut off")));
    else
        end(m_body);
}

void ApiCall::pauseOrEnd()
{
    constexpr int mostRetries = 10;
    bool triesAgain = false;
    if (status() == 401) {
        takeRejection();
        return;
    }
    if (status() == 429 || (status() / 100 == 5 && m_reply->hasRawHeader("Retry-After"))) {
        emit throttled(std::clamp(m_reply->rawHeader("Retry-After").toInt(), 1, 60));
        // After a 5xx a write may have happened.
        if (status() == 429) {
            ++m_timesThrottled;
            triesAgain = m_timesThrottled <= mostRetries;
        }
    }
    if (triesAgain)
        pause();
    else
        end(refusal());
}

void ApiCall::takeRejection()
{
    const Connection &connection = m_channel->connection;
    const Error error{Error::Unauthorized,
                      Tr::tr("The API server at %1 does not accept the credentials of the user \"%2\".")
                          .arg(connection.address(), connection.user)};
    emit rejected(connection.credentials);
    if (std::exchange(m_rejection, error))
        end(tl::unexpected(error));
    else
        pause();
}

void ApiCall::pause()
{
    m_silence->stop();
    if (m_reply)
        m_reply->disconnect(this);
    emit paused();
}

void ApiCall::end(const Result<QByteArray> &outcome)
{
    m_hasEnded = true;
    m_silence->stop();
    if (m_reply)
        m_reply->disconnect(this);
    emit ended(outcome);
    disconnect();
    deleteLater();
}

tl::unexpected<Error> ApiCall::unreachable(const QString &cause) const
{
    return failure(Error::Unreachable,
                   Tr::tr("Cannot reach the API server at %1: %2.").arg(m_channel->connection.address(), cause));
}

tl::unexpected<Error> ApiCall::refusal() const
{
    static const QHash<int, Error::Code> codes{{400, Error::Invalid},  {403, Error::Forbidden}, {404, Error::NotFound},
                                               {409, Error::Conflict}, {410, Error::Expired},   {413, Error::Invalid},
                                               {422, Error::Invalid}};
    const Connection &connection = m_channel->connection;
    const Error::Code code = codes.value(status(), Error::Unreachable);
    if (status() / 100 == 3)
        return failure(code, Tr::tr("The server at %1 redirects to %2, and Gatehouse follows no redirect.")
                                 .arg(connection.address(),
                                      QUrl::fromEncoded(m_reply->rawHeader("Location"))
                                          .toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)));
    const QString told = maskedMessage(QJsonDocument::fromJson(m_body)["message"_L1].toString());
    if (code == Error::Unreachable || told.isEmpty()) {
        const QString reason =
            told.isEmpty() ? m_reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString() : told;
        return failure(
            code,
            Tr::tr("The server at %1 answered %2: %3.").arg(connection.address(), QString::number(status()), reason));
    }
    return failure(code, Tr::tr("The API server says: %1").arg(told));
}

} // namespace gatehouse
