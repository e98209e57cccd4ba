#include "ApiCall.h"

#include "Decoder.h"

#include <QFile>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>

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

QByteArray tokenOf(const Connection &connection)
{
    QFile file(connection.tokenFile);
    return !connection.tokenFile.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll().trimmed()
                                                                             : connection.token.reveal();
}

} // namespace

std::shared_ptr<QNetworkAccessManager> Transport::newManager() const
{
    auto manager = std::make_shared<QNetworkAccessManager>();
    manager->setProxy(proxy);
    return manager;
}

ApiCall::ApiCall(std::shared_ptr<const Transport> transport, Request request, Delivery delivery)
    : m_transport(std::move(transport)), m_request(std::move(request)), m_delivery(delivery),
      m_silence(new QTimer(this))
{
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

QNetworkRequest ApiCall::networkRequest() const
{
    const Connection &connection = m_transport->connection;
    QUrl url = connection.server.adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u'/' ? QString() : url.path()) + m_request.path);
    QByteArrayList query;
    for (const auto &[name, value] : m_request.query)
        query.append(name.toLatin1() + '=' + QUrl::toPercentEncoding(value));
    if (!query.isEmpty())
        url.setQuery(QString::fromLatin1(query.join('&')));

    QNetworkRequest request(url);
    request.setSslConfiguration(m_transport->tls);
    request.setPeerVerifyName(connection.tlsServerName);
    // Qt's HTTP/2 hangs after a 401 or a GOAWAY, and its redirects would carry the token to another host.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setDecompressedSafetyCheckThreshold(-1);
    // For Qt's own user agent the server pretty-prints, at twice the size.
    request.setRawHeader("User-Agent", "gatehouse/" GATEHOUSE_VERSION);
    request.setRawHeader("Accept", m_request.accept);
    // Like kubectl, never send a token in the clear.
    if (const QByteArray token = tokenOf(connection); !token.isEmpty() && url.scheme() == "https"_L1)
        request.setRawHeader("Authorization", "Bearer " + token);
    if (!connection.impersonatedUser.isEmpty())
        request.setRawHeader("Impersonate-User", connection.impersonatedUser.toUtf8());
    if (!connection.impersonatedGroup.isEmpty())
        request.setRawHeader("Impersonate-Group", connection.impersonatedGroup.toUtf8());
    return request;
}

void ApiCall::start(std::shared_ptr<QNetworkAccessManager> manager)
{
    m_manager = std::move(manager);
    QNetworkRequest request = networkRequest();
    if (m_request.method == "GET") {
        m_reply = m_manager->get(request);
    } else {
        request.setHeader(QNetworkRequest::ContentTypeHeader, m_request.contentType);
        request.setHeader(QNetworkRequest::ContentLengthHeader, m_request.body.size());
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        m_reply = m_manager->sendCustomRequest(request, m_request.method, new OneWayBody(m_request.body, this));
    }
    connect(m_reply, &QNetworkReply::sslErrors, this,
            [this](const QList<QSslError> &errors) { m_tlsProblem = errors.value(0).errorString(); });
    connect(m_reply, &QNetworkReply::metaDataChanged, this, [this] {
        if (isSuccess())
            emit opened();
    });
    connect(m_reply, &QNetworkReply::readyRead, this, &ApiCall::drain);
    connect(m_reply, &QNetworkReply::finished, this, &ApiCall::finish);
    m_silence->start();
}

int ApiCall::status() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void ApiCall::drain()
{
    constexpr qint64 chunkSize = qint64(1) << 18;
    m_silence->start();
    for (QByteArray chunk; m_reply->isOpen() && !(chunk = m_reply->read(chunkSize)).isEmpty();) {
        if (m_delivery == Delivery::Streamed && isSuccess()) {
            emit received(chunk);
        } else if (m_body.append(chunk).size() > maxObjectBytes) {
            end(unreachable(Tr::tr("its answer is larger than %1 MiB").arg(maxObjectBytes >> 20)));
            return;
        }
    }
}

void ApiCall::finish()
{
    drain();
    if (status() != 0 && !isSuccess())
        end(refusal());
    else if (!m_tlsProblem.isEmpty() && status() == 0)
        end(unreachable(Tr::tr("its certificate is not trusted (%1)").arg(m_tlsProblem)));
    else if (m_reply->error() != QNetworkReply::NoError)
        end(unreachable(m_reply->error() == QNetworkReply::ContentReSendError
                            ? Tr::tr("the connection closed before an answer came")
                            : m_reply->errorString()));
    else
        end(m_body);
}

void ApiCall::end(const Result<QByteArray> &outcome)
{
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
                   Tr::tr("Cannot reach the API server at %1: %2.").arg(m_transport->connection.address(), cause));
}

tl::unexpected<Error> ApiCall::refusal() const
{
    static const QHash<int, Error::Code> codes{
        {400, Error::Invalid},  {401, Error::Unauthorized}, {403, Error::Forbidden}, {404, Error::NotFound},
        {409, Error::Conflict}, {410, Error::Expired},      {413, Error::Invalid},   {422, Error::Invalid}};
    const Connection &connection = m_transport->connection;
    const Error::Code code = codes.value(status(), Error::Unreachable);
    if (code == Error::Unauthorized)
        return failure(code, Tr::tr("The API server at %1 does not accept the credentials of the user \"%2\".")
                                 .arg(connection.address(), connection.user));
    const QString told = QJsonDocument::fromJson(m_body)["message"_L1].toString();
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
