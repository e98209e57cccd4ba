#include "Keychain.h"
#include "Result.h"
#include "Suite.h"
#include "TestKeyring.h"

#include <QByteArray>
#include <QFile>
#include <QString>

#include <chrono>

namespace gatehouse::test {

class KeychainTest : public QObject
{
    Q_OBJECT

    TestKeyring m_keyring;

    Result<void> write(const QString &name, const QByteArray &secret)
    {
        return await<void>([&](const auto &done) { keychainWrite(name, secret, this, done); });
    }
    Result<QByteArray> read(const QString &name)
    {
        return await<QByteArray>([&](const auto &done) { keychainRead(name, this, done); });
    }
    Result<void> forget(const QString &name)
    {
        return await<void>([&](const auto &done) { keychainForget(name, this, done); });
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(TestKeyring::checkPrograms()); }

    void withNoKeychainEveryCallSaysSo()
    {
        VERIFY_HAS(errorOf(write("a", "secret")), "There is no keychain");
        VERIFY_HAS(errorOf(read("a")), "There is no keychain");
        VERIFY_HAS(errorOf(forget("a")), "There is no keychain");
        QVERIFY(!QFile::exists(scratchPath("XDG_CONFIG_HOME")));
    }

    void aSecretIsKeptReplacedAndForgotten()
    {
        VERIFY_OK(m_keyring.start());
        const QByteArray secret = QByteArray("\0\xff binary\n", 10).repeated(2000);
        QCOMPARE(read("a").error().code, Error::NotFound);
        VERIFY_OK(write("a", "first"));
        VERIFY_HAS(m_keyring.dump(), QByteArray("first").toBase64());
        VERIFY_OK(write("a", secret));
        VERIFY_OK(write("b", "other"));
        QCOMPARE(read("a").value(), secret);

        VERIFY_OK(forget("a"));
        VERIFY_OK(forget("a"));
        QCOMPARE(read("a").error().code, Error::NotFound);
        QCOMPARE(read("b").value(), "other");
        QCOMPARE(m_keyring.dump().count("secret = "), 1);
    }

    void aKeychainThatDoesNotAnswerCostsOnlyThePatience()
    {
        m_keyring.signalKeyring(SIGSTOP);
        const auto silent =
            await<QByteArray>([&](const auto &done) { keychainRead("b", this, done, std::chrono::milliseconds(300)); });
        m_keyring.signalKeyring(SIGCONT);
        VERIFY_HAS(errorOf(silent), "does not answer");
        QCOMPARE(read("b").value(), "other");
    }
};

GATEHOUSE_SUITE(KeychainTest)

} // namespace gatehouse::test

#include "KeychainTest.moc"
