#pragma once

#include "Analysis.h"
#include "Object.h"
#include "Result.h"
#include "State.h"
#include "StateFiles.h"

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>

// YAML for tests. Each piece ends in a separator, so pieces can be added together.
namespace gatehouse::test {

struct IngressText {
    QString name; ///< "namespace/name".
    QString host;
    QStringList paths;     ///< "PATH SERVICE", or "PATH SERVICE TYPE". The port is 80.
    StringMap annotations; ///< Without a slash, a name gets "nginx.org/".
    QString secret;
    int day = 0; ///< Of January 2026, as its creation time. 0: not yet created.

    [[nodiscard]] QJsonObject json() const;
    [[nodiscard]] QString yaml() const;
};

QString ingress(const IngressText &text);
QString master(IngressText text);
QString minion(IngressText text);
QString namespaceNamed(const QString &name);
/// A Service without a selector, on port 80, and its slice with these ready addresses on port 8080.
QString backend(const QString &name, const QStringList &addresses = {"10.244.0.7"});
QString tlsSecret(const QString &name, const QString &host, const QString &options = {});
QString document(const QJsonObject &object);

/// Fills in "@cert HOST OPTIONS@", "@key HOST OPTIONS@", "@htpasswd USER@" and "@jwk@", as tests/cases/README.md has
/// them.
QByteArray withKeys(QString text);

Result<State> readState(const FileSource &source);

/// They end the test program on text that cannot be read.
State stateOf(const QString &yaml);
Ptr<Analysis> analysed(const State &state, const StringMap &flags = {}, const Analysis *previous = nullptr);
Ptr<Analysis> analysed(const QString &yaml, const StringMap &flags = {});

/// "code name", sorted.
QStringList findingsOf(const Analysis &analysis);
/// The JSON report without its source, which holds the time.
QJsonObject reportOf(const Ptr<Analysis> &analysis);

} // namespace gatehouse::test
