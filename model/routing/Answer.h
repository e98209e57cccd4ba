#pragma once

#include "Option.h"
#include "Pod.h"

#include <QList>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// What NGINX answers by itself: a text, or a redirect.
struct Answer {
    int status = 0; ///< 0: that of the error which it stands in for.
    bool isRedirect = false;
    QString text; ///< The body or the URL, with NGINX's variables.
    QString type;
    QList<HttpHeader> headers;
    Option origin;

    bool operator==(const Answer &) const = default;
};

/// Answers in place of these statuses, NGINX's own among them.
struct ErrorPage {
    QList<int> codes;
    Answer answer;
    bool catchesUpstream = true;
    Option origin;

    bool operator==(const ErrorPage &) const = default;
};

/// What a location changes in the headers that it passes on, in both directions.
struct ProxyHeaders {
    bool passesRequestHeaders = true;
    QList<HttpHeader> set;
    QStringList hidden;
    QStringList passed;
    QStringList ignored;
    QList<HttpHeader> added;
    QList<HttpHeader> alwaysAdded;
    Option origin;

    bool operator==(const ProxyHeaders &) const = default;
};

} // namespace gatehouse
