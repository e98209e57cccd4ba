#pragma once

#include "Result.h"

#include <QByteArray>
#include <QObject>
#include <QString>
#include <QTest>
#include <QtTest>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace gatehouse::test {

bool registerSuite(const char *name, QObject *(*make)());

/// A path below the root of the source tree.
QString sourcePath(const QString &relative);
QByteArray readFile(const QString &path);
/// Writes a file into a folder that lasts as long as the test program, and returns its path.
QString scratchFile(const QString &name, const QByteArray &content);
QString scratchPath(const QString &name);

/// Runs the event loop until the condition holds. False after the time is up.
bool eventually(const std::function<bool()> &condition, std::chrono::milliseconds time = std::chrono::seconds(30));

/// Calls `begin` with a callback, and waits for the callback's result.
template <typename T, typename Begin>
Result<T> await(Begin begin)
{
    const auto outcome = std::make_shared<std::optional<Result<T>>>();
    begin([outcome](const Result<T> &result) { *outcome = result; });
    eventually([&] { return outcome->has_value(); }, std::chrono::minutes(2));
    return outcome->value_or(failure(Error::Unreachable, "The test gave up waiting."));
}

template <typename T>
QByteArray errorOf(const Result<T> &result)
{
    return result ? QByteArray() : result.error().message.toUtf8();
}

} // namespace gatehouse::test

#define GATEHOUSE_SUITE(Class)                                                                                         \
    const bool is##Class##Registered =                                                                                 \
        gatehouse::test::registerSuite(#Class, []() -> QObject * { return new (Class); });

/// Fails with the error's message unless the Result holds a value.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto &checked = (result);                                                                                \
        QVERIFY2(checked.has_value(), gatehouse::test::errorOf(checked));                                              \
    } while (false)

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString whole = (text);                                                                                  \
        QVERIFY2(whole.contains(part), qUtf8Printable(whole));                                                         \
    } while (false)

/// For initTestCase(): without a program that it needs, a suite is skipped, or with CI=true fails.
#define REQUIRE_PROGRAMS(result)                                                                                       \
    do {                                                                                                               \
        if (const auto found = (result); !found) {                                                                     \
            QVERIFY2(qgetenv("CI") != "true", gatehouse::test::errorOf(found));                                        \
            QSKIP(gatehouse::test::errorOf(found));                                                                    \
        }                                                                                                              \
    } while (false)
