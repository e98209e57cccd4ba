#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"

#include <QByteArray>
#include <QDateTime>
#include <QList>
#include <QString>

#include <chrono>
#include <optional>
#include <utility>

namespace gatehouse {

/// One connection to a port of a pod, with at most one GET on it.
struct PodRequest {
    enum class Aim {
        Connection,
        Handshake, ///< Nothing is sent after it, so it reaches no application.
        Status,    ///< The answer's head, and the start of its body unless that is a success.
        Body,      ///< Only for HTTP/1.0, whose answers are never chunked.
    };

    ObjectKey pod;
    int port = 0;
    Aim aim = Aim::Status;
    bool isTls = false;
    QString serverName;
    bool speaksProxyProtocol = false;
    bool readsAsKubelet = false; ///< It waits for the first 10 KiB of a body whose length is stated.
    QByteArray target = "/";
    QByteArray version = "1.1";
    QList<std::pair<QByteArray, QByteArray>> headers;
    /// For the pod, once the way to it is open.
    std::chrono::milliseconds timeout = std::chrono::seconds(10);
};

/// What a pod has done with a request.
struct PodAnswer {
    enum class End { Answered, PortClosed, NameRejected, TlsFailed, Cut, NotHttp, TimedOut };

    End end = End::Answered;
    QDateTime time;
    std::chrono::milliseconds took{};
    std::optional<Certificate> certificate;
    QString tlsFault;
    int status = 0;
    QByteArray location;
    QByteArray body; ///< Never to be shown or kept.

    /// "it answered 503", "the port is closed".
    [[nodiscard]] Phrase describe() const;
};

/// An error means that nothing was observed, and says why.
void askPod(ApiClient &client, const PodRequest &request, QObject *owner, const Callback<PodAnswer> &done);

} // namespace gatehouse
