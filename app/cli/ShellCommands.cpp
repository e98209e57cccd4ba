#include "CheckedIngress.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Invocation.h"
#include "Kubeconfig.h"
#include "Phrase.h"
#include "Preferences.h"
#include "Result.h"
#include "SavedConnections.h"

#include <QStringList>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

QString spellingOf(const QString &name)
{
    return (name.size() == 1 ? u"-"_s : u"--"_s) + name;
}

QString wordsOf(const QList<Flag> &flags)
{
    QStringList words;
    for (const Flag &flag : flags)
        words.append(spellingOf(flag.names.first()));
    return words.join(u' ');
}

/// The cases that complete a flag's value: one of its choices, a path, or nothing.
QString valueCases(const QString &command, const QList<Flag> &flags)
{
    QString cases;
    for (const Flag &flag : flags) {
        QStringList patterns;
        const QStringList names = flag.value.isEmpty() ? QStringList() : flag.names;
        for (const QString &name : names)
            patterns.append(command + u':' + spellingOf(name));
        const bool isPath = flag.value == "FILE"_L1 || flag.value == "PATH"_L1 || flag.value == "DIR"_L1;
        const bool isChoice = flag.value == flag.value.toLower();
        const QString action =
            isPath ? u"return"_s
            : flag.names.contains("context"_L1)
                ? u"words=$(\"$1\" completion contexts 2>/dev/null)"_s
                : u"words='%1'"_s.arg(isChoice ? QString(flag.value).replace(u'|', u' ') : QString());
        if (!patterns.isEmpty())
            cases += u"    %1) %2 ;;\n"_s.arg(patterns.join(u" | "_s), action);
    }
    return cases;
}

QString bashCompletion()
{
    const QList<Flag> shared = commonFlags() + controllerFlags();
    QStringList names;
    QString values;
    QString options;
    for (const Command &command : commands().mid(1)) {
        const QString verbs = command.operands.section(u' ', 0, 0);
        names.append(command.name);
        values += valueCases(command.name, command.flags);
        options += u"    %1:*) words='%2' flags='%3' ;;\n"_s.arg(
            command.name, verbs == verbs.toLower() ? QString(verbs).replace(u'|', u' ') : QString(),
            wordsOf(command.flags));
    }
    // Names of contexts are anybody's text, so the words are compared one by one and never expanded.
    return uR"sh(# Completion of gatehouse for bash.
_gatehouse() {
    local word command='' words='' flags='' candidates
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -n $command || ' %1 ' != *" $word "* ]] || command=$word
    done
    case $command:$3 in
%2%3    *) words='%1' ;;
    esac
    [[ $2 != -* ]] || words="$flags %4"
    read -rd '' -a candidates <<<"$words"
    for word in "${candidates[@]}"; do
        [[ $word != "$2"* ]] || COMPREPLY+=("$(printf %q "$word")")
    done
}
complete -o default -F _gatehouse gatehouse
)sh"_s.arg(names.join(u' '), values + valueCases(u"*"_s, shared), options, wordsOf(shared));
}

QString roff(QString text)
{
    return u"\\&"_s + text.replace(u'\\', "\\e"_L1).replace(u'-', "\\-"_L1) + u'\n';
}

QString flagEntries(const QList<Flag> &flags)
{
    QString text;
    for (const Flag &flag : flags) {
        QStringList spellings;
        std::ranges::transform(flag.names, std::back_inserter(spellings), spellingOf);
        text += u".TP\n.B\n"_s + roff((spellings.join(u", "_s) + u' ' + flag.value).trimmed())
                + roff(flag.help.toString(Language::English));
    }
    return text;
}

QString manualPage()
{
    QString text = uR"(.TH GATEHOUSE 1 "" "Gatehouse %1"
.SH NAME
gatehouse \- see and change what the NGINX Ingress Controller really does
.SH SYNOPSIS
.B gatehouse
[COMMAND] [FLAGS]
.SH DESCRIPTION
Without a command it opens the window on the current kubeconfig context. No command needs a display.
.SH COMMANDS
)"_s.arg(QLatin1StringView(GATEHOUSE_VERSION));
    for (const Command &command : commands().mid(1)) {
        text += u".SS\n"_s + roff((command.name + u' ' + command.operands).trimmed())
                + roff(command.summary.toString(Language::English)) + flagEntries(command.flags) + u".PP\n.EX\n"_s
                + roff(command.example) + u".EE\n"_s;
    }
    return text + u".SH FLAGS OF EVERY COMMAND\n"_s + flagEntries(commonFlags())
           + u".SH THE CONTROLLER'S SETTINGS\nThese are discovered unless given.\n"_s + flagEntries(controllerFlags())
           + uR"(.SH EXIT STATUS
0 done; 1 the answer is no; 2 could not run.
.SH ENVIRONMENT
KUBECONFIG as with kubectl; GATEHOUSE_AUDIT=1 for audit mode; GATEHOUSE_NGINX names the nginx program; NO_COLOR.
.SH SEE ALSO
The manual in /usr/share/doc/gatehouse.
)"_s;
}

void runCompletion(Invocation &invocation)
{
    const QStringList &operands = invocation.line().operands();
    if (operands == QStringList{u"contexts"_s}) {
        for (const ContextEntry &entry :
             allContexts(Preferences(), invocation.options().cluster.kubeconfig).value_or(QList<ContextEntry>()))
            print(entry.name + u'\n');
    } else if (operands.isEmpty() || operands == QStringList{u"bash"_s}) {
        printVerbatim(bashCompletion().toUtf8());
    } else {
        Invocation::fail({Error::BadInput, Tr::tr("There is completion for bash only.")});
        return;
    }
    Invocation::finish();
}

void runManual(Invocation &)
{
    printVerbatim(manualPage().toUtf8());
    Invocation::finish();
}

} // namespace

QList<Command> shellCommands()
{
    return {{u"completion"_s,
             u"bash"_s,
             Phrase::tr("Print a script that completes commands, flags and contexts."),
             u"gatehouse completion bash"_s,
             {},
             runCompletion},
            {u"manual"_s, {}, Phrase::tr("Print the manual page, for man."), u"gatehouse manual"_s, {}, runManual}};
}

} // namespace gatehouse
