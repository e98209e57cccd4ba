#include "CommandText.h"
#include "Copying.h"
#include "Manifests.h"
#include "MarkdownPage.h"
#include "Program.h"
#include "Suite.h"
#include "Text.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStringList>

namespace gatehouse::test {

class TerminalTest : public QObject
{
    Q_OBJECT

    const QString m_program = QCoreApplication::applicationDirPath() + "/gatehouse";
    const QString m_state =
        scratchFile("terminal.yaml", (backend("tea") + ingress({"a", "a.test", {"/tea tea", "/gone gone"}})).toUtf8());

    static QString shell(const QString &script)
    {
        QProcess bash;
        bash.start("bash", {"-c", script});
        bash.waitForFinished(120000);
        return QString::fromUtf8(bash.readAllStandardOutput());
    }

    [[nodiscard]] QString onTerminal(const QString &environment) const
    {
        return shell(environment + " TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "
                     + shellWord(m_program) + " report --from " + shellWord(m_state) + " </dev/null");
    }

private slots:
    void colourIsOnlyForATerminalThatWantsIt()
    {
        VERIFY_HAS(onTerminal("NO_COLOR="), "└─ \x1b[31m✕\x1b[0m /gone");
        VERIFY_HAS(onTerminal("NO_COLOR=1"), "└─ ✕ /gone");
        QVERIFY(!gatehouse({"report", "--from", m_state}).out.contains('\x1b'));
    }

    void wideLettersKeepColumnsAligned()
    {
        QCOMPARE(alignedText({{"主机", "a"}, {"hosts", "b"}}), "主机   a\nhosts  b\n");
    }

    void bashCompletes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("a command") << "hist"
                                   << "history";
        QTest::newRow("its flag") << "apply --allow-d"
                                  << "--allow-disruptive";
        QTest::newRow("not another's flag") << "report --allow-d"
                                            << "";
        QTest::newRow("a choice") << "report -o h"
                                  << "html";
        QTest::newRow("a verb") << "rollout ab"
                                << "abort";
        QTest::newRow("a context, as text") << "--context p"
                                            << R"(p\$\(false\))";
    }
    void bashCompletes()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, offered);
        const QString kubeconfig =
            scratchFile("contexts.yaml", "contexts: [{name: 'p$(false)', context: {cluster: a}}]\n");
        QCOMPARE(
            shell(
                QString(
                    "export KUBECONFIG=%3; source <(%1 completion bash); COMP_WORDS=(%1 %2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                    "_gatehouse %1 \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; printf %s \"${COMPREPLY[*]}\"")
                    .arg(shellWord(m_program), typed, shellWord(kubeconfig))),
            offered);
    }

    void aDisplayThatCannotBeOpenedIsAnErrorAndNoCrash()
    {
        const Ran ran = gatehouse({"lab", "--offline"}, {"QT_QPA_PLATFORM=absent"});
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "The window cannot be opened on this display");
    }

    void aCopiedWordStaysOneWord()
    {
        const QString hostile = "a'; echo \"$(echo b)\" `echo c` \\ *";
        QCOMPARE(shell("printf '[%s]' " + shellWord(hostile)), '[' + hostile + ']');
        QCOMPARE(markdownText("[a](b) <i> *c*"), R"(\[a\](b) &lt;i&gt; \*c\*)");
    }

    void theLanguageFollowsTheSystemButJsonDoesNot()
    {
        const QStringList command{"report", "--from", m_state, "--now", "2026-01-31T09:00:00Z"};
        VERIFY_HAS(gatehouse(command, {"LC_ALL=de_DE.UTF-8"}).out, "1 Fehler");
        VERIFY_HAS(gatehouse(command, {"LC_ALL=zh_CN.UTF-8"}).out, "错误");
        const QString english = gatehouse(command + QStringList{"-o", "json"}).out;
        VERIFY_HAS(english, "answers 502");
        QCOMPARE(gatehouse(command + QStringList{"-o", "json"}, {"LC_ALL=de_DE.UTF-8"}).out, english);
    }
};

GATEHOUSE_SUITE(TerminalTest)

} // namespace gatehouse::test

#include "TerminalTest.moc"
