#pragma once

#include "ChildProcess.h"

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>
#include <QTest>

namespace gatehouse::test {

struct Ran {
    int status = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const;
    [[nodiscard]] QByteArray all() const { return (out + err).toUtf8(); }
};

/// The built program, running beside the test. The event loop keeps turning while a test waits for it.
class Program : public ChildProcess
{
public:
    explicit Program(const QStringList &arguments, const QStringList &environment = {});

    /// Whether this text appears on standard output or standard error in good time.
    bool says(const QString &text);
    Ran wait();
    /// What it has printed so far.
    const Ran &sofar();

private:
    Ran m_ran;
};

/// Runs the built program to its end. The environment is a list of NAME=VALUE to add.
Ran gatehouse(const QStringList &arguments, const QStringList &environment = {});

} // namespace gatehouse::test

#define VERIFY_STATUS(ran, wanted)                                                                                     \
    do {                                                                                                               \
        const gatehouse::test::Ran ended = (ran);                                                                      \
        QVERIFY2(ended.status == (wanted), "status " + QByteArray::number(ended.status) + ": " + ended.all());         \
    } while (false)
