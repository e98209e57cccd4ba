#pragma once

#include "Analysis.h"
#include "ChildProcess.h"
#include "HttpRequest.h"
#include "NginxCheck.h"
#include "NginxProcess.h"
#include "Responders.h"
#include "Result.h"

#include <QByteArray>
#include <QJsonObject>
#include <QMap>
#include <QRandomGenerator>
#include <QStringList>

#include <memory>
#include <utility>

namespace gatehouse::test {

struct HttpAnswer {
    int status = 0; ///< 0: no answer.
    bool handshakeFailed = false;
    QMap<QByteArray, QByteArray> headers; ///< By name in lower case.
    QByteArray body;
    QString certificate; ///< The subject's common name.

    /// A line "name: value" of a responder's answer.
    [[nodiscard]] QString fact(const QByteArray &name) const;
    /// "Kind namespace/name" of the source whose responder has answered.
    [[nodiscard]] QString owner() const;
    /// What it contradicts of an answer in the shape of `trace -o json`, as far as a client can tell.
    [[nodiscard]] QStringList mismatchesWith(const QJsonObject &traced) const;
};

/// Sends a request exactly as it is spelt, to a loopback address whatever its host.
HttpAnswer fetch(const HttpRequest &request, int port, const QString &address = "127.0.0.1");

/// conda-forge's NGINX, which has the newest directives.
Result<NginxProgram> newestNginx();

/// A real NGINX on what `render` writes, with responders for all its servers.
class TestNginx
{
public:
    explicit TestNginx(NginxProgram program) : m_program(std::move(program)) {}

    /// A Secret's API keys are those of these texts that it holds.
    Result<void> serve(const Analysis &analysis, const QByteArrayList &possibleApiKeys = {});
    /// The header X-Draw and the URI decide which way a split goes.
    [[nodiscard]] HttpAnswer send(const HttpRequest &request) const;
    HttpAnswer get(const QString &url, const QStringList &headers = {}) const;

private:
    NginxProgram m_program;
    /// An address of its own, because an Ingress's own ports stay as they are.
    QString m_address = QString("127.0.%1.%2")
                            .arg(QRandomGenerator::global()->bounded(1, 250))
                            .arg(QRandomGenerator::global()->bounded(1, 250));
    QList<int> m_ports = freePorts(2);
    ScratchFolder m_folder{"test"};
    std::unique_ptr<Responders> m_responders;
    std::unique_ptr<NginxProcess> m_process;
};

} // namespace gatehouse::test
